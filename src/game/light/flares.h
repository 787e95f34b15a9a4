/* Flares, which light a far lamp or, for a while, a patch of floor. */
#ifndef DIMHALL_GAME_LIGHT_FLARES_H
#define DIMHALL_GAME_LIGHT_FLARES_H

#include "game/game_state.h"

/* Throws one for a measure of oil: at an unlit lamp or an enemy ahead, or else straight on. */
void flares_throw(Game *game, Player *player);

/* Moves and burns every flare for one tick. Call it before projectiles_tick. */
void flares_tick(Game *game);

#endif
