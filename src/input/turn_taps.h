/*
 * How far each tap of a turn key goes. It stops early on an opponent or a doorway, and the next
 * tap makes that up, so six taps are still a right angle. It also stops on a compass direction,
 * which brings a heading that a hold has left back into line with the walls.
 */
#ifndef DIMHALL_INPUT_TURN_TAPS_H
#define DIMHALL_INPUT_TURN_TAPS_H

#include "game/game.h"

#define TURN_TAP ANGLE_DEGREES(15)

/* Starts zeroed. */
typedef struct {
    Angle stop;        /* where the last tap ended */
    int64_t shortfall; /* from there to where a whole tap would have, clockwise */
} TurnTaps;

/* The signed turn of a tap that begins at the heading `from`. `direction` is 1 for right, or -1. */
int64_t turn_taps_next(TurnTaps *taps, const Game *game, const Player *player, Angle from,
                       int direction);

#endif
