/* How fast keys that are held move the player. */
#ifndef DIMHALL_INPUT_KEY_SPEEDS_H
#define DIMHALL_INPUT_KEY_SPEEDS_H

#include "game/command.h"

typedef struct {
    bool runs;
    bool turns_fast;
} KeySpeeds;

/* In the unit of Command.forward. */
static inline int key_speeds_move(KeySpeeds speeds)
{
    return speeds.runs ? SPEED_RUN : SPEED_WALK;
}

/* For one tick. */
static inline Angle key_speeds_turn(KeySpeeds speeds)
{
    return speeds.turns_fast ? ANGLE_DEGREES(3.5) : ANGLE_DEGREES(2.7);
}

#endif
