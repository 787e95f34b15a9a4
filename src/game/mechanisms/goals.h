/*
 * What a floor asks for now. A goal only listens to signals, so it has no state of its own, and
 * changes nothing in play.
 */
#ifndef DIMHALL_GAME_MECHANISMS_GOALS_H
#define DIMHALL_GAME_MECHANISMS_GOALS_H

#include "game/game_state.h"

typedef struct {
    const LevelGoal *goal; /* borrowed; NULL if the floor has none left, or its mode none at all */
    int senders_left;      /* of the several that it needs; or 0 if it needs only one */
    int seconds_left;      /* once only its delay remains; or 0 */
} GoalProgress;

/* The first goal that is not done. One that ends with the floor waits for the great lamps. */
GoalProgress goals_progress(const Game *game);

/* Calls `visit` with each place where that goal can be met: its unsent senders, or the exits. */
void goals_list_places(const Game *game, void (*visit)(void *context, TileCoord place),
                       void *context);

#endif
