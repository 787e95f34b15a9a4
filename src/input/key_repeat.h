/*
 * Guesses which keys are held on a terminal that reports only presses and their auto-repeat.
 * A key is held for a number of ticks after each press, so presses that bunch up gain nothing.
 */
#ifndef DIMHALL_INPUT_KEY_REPEAT_H
#define DIMHALL_INPUT_KEY_REPEAT_H

#include "input/actions.h"

typedef struct {
    /* The player's keyboard, as far as it has been learned. */
    Micros delay;  /* from a key going down to its first repeat */
    Micros period; /* from one repeat to the next */
    bool learned;  /* the period has been measured */

    /* The presses of the latest key. */
    Key key;
    Micros last_at;
    Micros first_repeat_at;
    Micros pause;     /* before the first repeat, or 0 if there was no press before it */
    int repeats;      /* since `first_repeat_at` */
    bool after_press; /* the latest came too late to be part of a stream of repeats */

    int ticks_left[ACTION_COUNT]; /* for which each action is still held */
    Action latched_walk;          /* a walk that another key has interrupted, or ACTION_NONE */
} KeyRepeat;

void key_repeat_init(KeyRepeat *repeat);

/* Call it for every key, bound or not, since any key stops the repeats of the one before. */
void key_repeat_key(KeyRepeat *repeat, Key key, Action action, Micros now);

/* True once the last key is beyond doubt repeating by itself, so that a toggle can ignore it. */
bool key_repeat_is_streaming(const KeyRepeat *repeat);

/* Advances by one tick, and returns the actions that are held during it. */
ActionSet key_repeat_tick(KeyRepeat *repeat);

/* True if the next tick would hold nothing. */
bool key_repeat_is_idle(const KeyRepeat *repeat);

/* Lets go of every action. It keeps what it has learned of the keyboard's timing. */
void key_repeat_release_all(KeyRepeat *repeat);

#endif
