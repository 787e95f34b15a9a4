/*
 * The turn keys in step time, where every tick is the enemies' too. A tap is made in one tick, and
 * a held key taps ten times a second, with the clock at rest in between.
 */
#ifndef DIMHALL_INPUT_STEP_TURNS_H
#define DIMHALL_INPUT_STEP_TURNS_H

#include "input/turn_taps.h"

/* The fastest that any other turn goes in step time. It leaves a few frames to be seen. */
#define STEP_TURN_PER_TICK ANGLE_DEGREES(22.5)

/* Starts zeroed. */
typedef struct {
    int taps; /* that are still to be made, less those to the left */
    Micros tapped_at;
    TurnTaps stops;
} StepTurns;

/* Call it for each press and repeat of a turn key. `direction` is 1 for right, or -1. */
void step_turns_press(StepTurns *turns, int direction, bool is_repeat, Micros now);

/* The turn of the next tick. */
Angle step_turns_tick(StepTurns *turns, const Game *game, const Player *player);

#endif
