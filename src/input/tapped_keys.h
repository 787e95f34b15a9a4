/*
 * Keys on a terminal that reports no releases. Each press is worth a fixed step, dodge or turn, and
 * auto-repeat joins them into a steady motion that is never more than the presses are worth.
 */
#ifndef DIMHALL_INPUT_TAPPED_KEYS_H
#define DIMHALL_INPUT_TAPPED_KEYS_H

#include "input/actions.h"
#include "input/glide.h"
#include "input/key_repeat.h"
#include "input/key_speeds.h"
#include "input/turn_taps.h"

/* A held sidestep or fire that another key has silenced, and that goes on for a moment. */
typedef struct {
    Action action;
    int ticks_left;     /* each press of a key that keeps it silent renews this; 0 if it is over */
    int max_ticks_left; /* nothing renews this */
} CarriedHold;

/* Starts zeroed, and at rest. */
typedef struct {
    Glide glides[AXIS_COUNT];
    int new_turn_taps; /* since the last tick, less those to the left */
    TurnTaps turn_taps;
    int fire_ticks, wait_ticks;
    Action last_action; /* of the latest key */
    CarriedHold carried;
    bool turn_cut_walk;
} TappedKeys;

/* Call it for every press. `action` is what the key is bound to, or ACTION_NONE. */
void tapped_keys_press(TappedKeys *keys, Action action, KeyStroke stroke);

/* The movement and fire of the next tick. */
Command tapped_keys_tick(TappedKeys *keys, const Game *game, const Player *player,
                         KeySpeeds speeds);

/* The action that is going on though its key is no longer heard, or ACTION_NONE. */
Action tapped_keys_carried(const TappedKeys *keys);

/* True if a turn key has ended a held walk since the last call. */
bool tapped_keys_take_cut_walk(TappedKeys *keys);

/* True if the next tick would do nothing. */
bool tapped_keys_are_idle(const TappedKeys *keys);

#endif
