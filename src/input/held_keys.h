/* Keys on a terminal that reports releases, where any can be held together. */
#ifndef DIMHALL_INPUT_HELD_KEYS_H
#define DIMHALL_INPUT_HELD_KEYS_H

#include "input/actions.h"
#include "input/key_speeds.h"

enum { MAX_KEYS_DOWN = 16 };

typedef struct {
    Key key; /* KEY_NONE if the slot is free */
    Action action;
} KeyDown;

/* Starts zeroed, with no key down. */
typedef struct {
    KeyDown down[MAX_KEYS_DOWN];
    ActionSet taps;     /* since the last tick: each counts even if it is already over */
    int turn_direction; /* in the last tick */
    int turning_ticks;  /* in that direction, until the turn is at full speed */
} HeldKeys;

/* Call it for every key event. True if a held action's key has just gone down. */
bool held_keys_event(HeldKeys *keys, const KeyEvent *event, Action action);

/* The actions that the next tick will hold. */
ActionSet held_keys_actions(const HeldKeys *keys);

/* The movement and fire of the next tick. */
Command held_keys_tick(HeldKeys *keys, KeySpeeds speeds);

#endif
