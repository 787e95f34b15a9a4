/* The key that turns the player round, or towards the source of a wound that they could not see. */
#ifndef DIMHALL_INPUT_TURN_ROUND_H
#define DIMHALL_INPUT_TURN_ROUND_H

#include "game/game.h"
#include "input/glide.h"

/* Starts zeroed. */
typedef struct {
    bool is_wanted; /* the key has been pressed since the last tick */
    Vec wound_source;
    int wound_ticks; /* for which the last wound still counts */
    Glide glide;
} TurnRound;

void turn_round_note_wound(TurnRound *turn, Vec source);

/* True if a wound from `source` is far enough to the side for the key to face it. */
bool turn_round_would_face(const Player *player, Vec source);

/* The turn of the next tick. */
Angle turn_round_tick(TurnRound *turn, const Player *player);

static inline bool turn_round_is_idle(const TurnRound *turn)
{
    return !turn->is_wanted && !glide_is_moving(&turn->glide);
}

#endif
