/* Burning oil: what lights it in passing, how it spreads, and whom it hurts. */
#ifndef DIMHALL_GAME_FIRE_FIRE_H
#define DIMHALL_GAME_FIRE_FIRE_H

#include "game/game_state.h"

/* Runs every flame for one tick. */
void fire_tick(Game *game);

/* Puts out every flame, and its oil is gone. */
void fire_put_out(Game *game);

#endif
