/* Stones, of which a player has no end: thrown to make a noise elsewhere, or at a fixture. */
#ifndef DIMHALL_GAME_PLAYER_STONES_H
#define DIMHALL_GAME_PLAYER_STONES_H

#include "game/game_state.h"

/* Throws one, unless the last was thrown a moment ago. */
void stones_throw(Game *game, Player *player);

/* Moves every stone by one tick. Call it before projectiles_tick, which removes those that land. */
void stones_tick(Game *game);

#endif
