/* Floors that move: lifts, bridges, sluices, and secret walls that a signal sinks. */
#ifndef DIMHALL_GAME_MECHANISMS_LIFTS_H
#define DIMHALL_GAME_MECHANISMS_LIFTS_H

#include "game/game_state.h"

/* Puts each floor of a new or a loaded game at the height that its state gives. */
void lifts_restore(World *world);

/* False if a state has a height that its floor cannot have. */
bool lifts_are_consistent(const World *world);

/* Has a secret wall begin to sink. */
void lifts_sink_wall(Game *game, const Mechanism *wall);

/* Moves every such floor by one tick. */
void lifts_tick(Game *game);

/* True if a signal has set one moving, and it has not yet arrived. */
bool lifts_are_signalled_away(const World *world);

/* True if none is moving, and none has a rider. */
bool lifts_are_still(const Game *game);

#endif
