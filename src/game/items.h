/* Items on the floor. */
#ifndef DIMHALL_GAME_ITEMS_H
#define DIMHALL_GAME_ITEMS_H

#include "game/game_state.h"

/* Until a supply is back, in a shared game. */
enum { ITEM_MAX_RESPAWN_SECONDS = 45 };

/* False for what would be left lying, such as food at full health. */
bool item_is_useful(const Player *player, ItemKind kind);

/* Picks up whatever is within reach and of use. */
void items_collect(Game *game, Player *player);

/* Leaves what a dead enemy carried. Call it once for each. */
void items_drop(Game *game, const Enemy *enemy, const Player *killer);

#endif
