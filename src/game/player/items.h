/* Picking items up, and dropping them. */
#ifndef DIMHALL_GAME_PLAYER_ITEMS_H
#define DIMHALL_GAME_PLAYER_ITEMS_H

#include "game/game_state.h"

/* Lays out a new game's items. No lens is one of `owned_lenses`, or the same as another. */
void items_init(Game *game, unsigned owned_lenses);

/* Brings back the supplies that are due. */
void items_tick(Game *game);

/* False for what would be left lying, such as food at full health. */
bool item_is_useful(const Game *game, const Player *player, ItemKind kind);

/* Picks up whatever is within reach and of use. */
void items_collect(Game *game, Player *player);

/* Leaves what a dead enemy carried, if anything. Call it only once for each enemy. */
void items_drop(Game *game, const Enemy *enemy, const Player *killer);

/* True if taking the item would send a signal. Then it is taken, useful or not. */
bool items_has_signal(const Game *game, const Item *item);

#endif
