/* One key faces what the player was last warned of, or else turns them round. */
#ifndef DIMHALL_INPUT_TURN_ROUND_H
#define DIMHALL_INPUT_TURN_ROUND_H

#include "game/game.h"
#include "input/glide.h"

/* What the key would face. */
typedef struct {
    int ticks_left; /* for which it still counts */
    Vec source;
    int opponent; /* who stood there, and is followed while in sight; or NO_OPPONENT */
} TurnTarget;

/* Starts zeroed. */
typedef struct {
    bool is_wanted; /* the key has been pressed since the last tick */
    TurnTarget target;
    Glide glide;
} TurnRound;

/*
 * Has the key face `source` for the next few seconds. False if the player faces it already: it then
 * displaces no earlier warning, and counts only after a dodge, so the key is still there for
 * flight.
 */
bool turn_round_warn(TurnRound *turn, const Game *game, const Player *player, Vec source);

/* The turn of the next tick. */
Angle turn_round_tick(TurnRound *turn, const Game *game, const Player *player, bool is_step_time);

static inline bool turn_round_is_idle(const TurnRound *turn)
{
    return !turn->is_wanted && !glide_is_moving(&turn->glide);
}

#endif
