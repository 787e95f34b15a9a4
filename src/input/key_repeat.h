/*
 * Guesses which keys are held on a terminal that reports only presses and their auto-repeat.
 * A key is held for a number of ticks after each byte, so bytes that bunch up gain nothing.
 */
#ifndef DIMHALL_INPUT_KEY_REPEAT_H
#define DIMHALL_INPUT_KEY_REPEAT_H

#include "input/bindings.h"

typedef struct {
    /* The player's keyboard, as far as it has been learned. */
    Micros delay, period;
    bool learned;

    /* The bytes of the last key. */
    Key key;
    Micros last_at;
    Micros first_repeat_at;
    Micros pause; /* before the first repeat, or 0 if there was no press before it */
    int repeats;  /* since then */
    bool after_press;

    int ticks_left[HELD_ACTION_COUNT];
    Action latched; /* a walk that another key has interrupted, or ACTION_NONE */
} KeyRepeat;

void key_repeat_init(KeyRepeat *repeat);

/* Call it for every key, bound or not, since any key silences the one before. */
void key_repeat_key(KeyRepeat *repeat, Key key, Action action, Micros now);

/* True once the last key is beyond doubt repeating by itself, so that a toggle can ignore it. */
bool key_repeat_is_streaming(const KeyRepeat *repeat);

/* The actions held during the next tick, which it counts as gone. */
ActionSet key_repeat_tick(KeyRepeat *repeat);

bool key_repeat_is_idle(const KeyRepeat *repeat);

/* Keeps what has been learned. */
void key_repeat_release_all(KeyRepeat *repeat);

#endif
