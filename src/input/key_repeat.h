/*
 * Tells a finger's presses from auto-repeat, on a terminal that reports both alike. Auto-repeat is
 * a press, a pause and then a stream, which a link may deliver in bunches.
 */
#ifndef DIMHALL_INPUT_KEY_REPEAT_H
#define DIMHALL_INPUT_KEY_REPEAT_H

#include "term/input/event.h"

typedef struct {
    /* The player's keyboard, as far as it has been learned. */
    Micros delay;  /* from a key going down to its first repeat */
    Micros period; /* from one repeat to the next */

    /* The run: those presses of the latest key that have followed each other closely. */
    Key key;
    Micros began_at, last_at;
    int length;         /* in presses */
    Micros pause;       /* between the same key and the run; 0 if another key came before */
    bool follows_press; /* before the pause was a lone press, so the pause may be the delay */
    bool is_repeating;  /* the run has been taken for auto-repeat */
    int bunch;          /* how many presses came together with the latest */
    Micros longest_gap; /* that the next repeat may take */
} KeyRepeat;

typedef struct {
    bool is_repeat; /* the first repeat cannot be told from a second tap, and counts as one */
    int ticks;      /* within which the next press comes, if the key is being held */
    bool cuts_hold; /* another key was repeating, which this one has silenced */
} KeyStroke;

void key_repeat_init(KeyRepeat *repeat);

/* Call it for every press, bound or not, since any key stops the repeats of the one before. */
KeyStroke key_repeat_key(KeyRepeat *repeat, Key key, Micros now);

/* True once the last key is beyond doubt repeating by itself, so that a toggle can ignore it. */
bool key_repeat_is_streaming(const KeyRepeat *repeat);

#endif
