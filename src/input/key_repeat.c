#include "input/key_repeat.h"

#include "game/game.h"

#include <stdlib.h>
#include <string.h>

enum {
    TAP_TICKS = 5,        /* how long one press holds any action but a walk */
    REPEATS_TO_LEARN = 4, /* before the keyboard's timing is trusted */
};

/* X11's defaults, which have the longest delay in common use. */
static const Micros default_delay = MILLISECONDS(660);
static const Micros default_period = MILLISECONDS(40);

/* Presses of one key that are further apart than this are taps, not auto-repeat. */
static const Micros max_period = MILLISECONDS(125);

/* Presses that are closer than this were bunched by the network, and say nothing of the period. */
static const Micros min_period = MILLISECONDS(12);

/* A longer pause before the repeats is not taken for the keyboard's delay. */
static const Micros max_delay = MILLISECONDS(2100);

/* How far the first repeat may be from where the delay would put it. */
static const Micros delay_slack = MILLISECONDS(70);

void key_repeat_init(KeyRepeat *repeat)
{
    *repeat =
        (KeyRepeat){.delay = default_delay, .period = default_period, .latched_walk = ACTION_NONE};
}

/* Rounded up. */
static int ticks_in(Micros duration)
{
    return (int)((duration + GAME_TICK - 1) / GAME_TICK);
}

/* A steady stream gives the period, and the pause before it gives the delay. */
static void learn_timing(KeyRepeat *repeat, Micros now)
{
    const Micros mean_period = (now - repeat->first_repeat_at) / repeat->repeats;

    if (mean_period < min_period)
        return;
    if (repeat->repeats < REPEATS_TO_LEARN) {
        if (!repeat->learned)
            repeat->period = micros_max(repeat->period, mean_period);
        return;
    }
    repeat->period = mean_period;
    repeat->learned = true;
    if (repeat->pause > 0 && repeat->pause <= max_delay)
        repeat->delay = repeat->pause;
}

/* Records one press. True if it seems to come from auto-repeat, and not from a finger. */
static bool observe_key(KeyRepeat *repeat, Key key, Micros now)
{
    const bool same = key == repeat->key;
    const Micros gap = now - repeat->last_at;

    repeat->key = key;
    repeat->last_at = now;
    if (same && gap <= max_period) {
        repeat->repeats++;
        repeat->after_press = false;
        learn_timing(repeat, now);
        return true;
    }

    repeat->pause = same && repeat->after_press ? gap : 0;
    repeat->first_repeat_at = now;
    repeat->repeats = 0;
    repeat->after_press = true;

    const bool fits_delay = repeat->pause > 0 && llabs(gap - repeat->delay) <= delay_slack;
    return repeat->learned && fits_delay;
}

/* The terminal stops repeating a walk when another key goes down, though it is still held. */
static void latch_walk(KeyRepeat *repeat, bool was_held)
{
    for (Action walk = 0; walk < ACTION_COUNT; walk++) {
        if (!action_is_walk(walk))
            continue;
        if (repeat->ticks_left[walk] > 0 && was_held)
            repeat->latched_walk = walk;
        repeat->ticks_left[walk] = 0;
    }
}

/* True if a walk is going on that nothing but a press of the walk key `action` would end soon. */
static bool is_stopped_by(const KeyRepeat *repeat, Action action, int held_ticks)
{
    return repeat->latched_walk != ACTION_NONE ||
           repeat->ticks_left[action_opposite(action)] > held_ticks;
}

static void release_opposite(KeyRepeat *repeat, Action action)
{
    const Action opposite = action_opposite(action);

    if (opposite != ACTION_NONE)
        repeat->ticks_left[opposite] = 0;
}

void key_repeat_key(KeyRepeat *repeat, Key key, Action action, Micros now)
{
    /* A key whose next repeat is overdue has been let go, even if its walk has ticks left. */
    const Micros overdue_after = repeat->period * 5 / 4 + GAME_TICK;
    const bool was_held = repeat->repeats == 0 || now - repeat->last_at <= overdue_after;
    const bool seems_repeat = observe_key(repeat, key, now);
    const int held_ticks = ticks_in(2 * repeat->period + GAME_TICK);
    const bool is_walk = action_is_walk(action);
    const bool only_stops_walk = is_walk && is_stopped_by(repeat, action, held_ticks);

    if (is_walk)
        repeat->latched_walk = ACTION_NONE;
    else
        latch_walk(repeat, was_held && action != ACTION_NONE);
    release_opposite(repeat, action);
    if (!action_is_held(action) || only_stops_walk)
        return;

    /* A tap cannot be told from a hold until the delay is over. Only a walk lasts that long. */
    const int pressed_ticks = is_walk ? ticks_in(repeat->delay + delay_slack) : TAP_TICKS;

    /* A second tap may look like the first repeat, and must still turn no further than a tap. */
    const bool is_repeat = repeat->repeats > 0 || (seems_repeat && is_walk);
    repeat->ticks_left[action] = is_repeat ? held_ticks : pressed_ticks;
}

bool key_repeat_is_streaming(const KeyRepeat *repeat)
{
    return repeat->pause > 0 && repeat->repeats > 1;
}

ActionSet key_repeat_tick(KeyRepeat *repeat)
{
    ActionSet held = repeat->latched_walk != ACTION_NONE ? action_bit(repeat->latched_walk) : 0;

    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (repeat->ticks_left[action] > 0) {
            repeat->ticks_left[action]--;
            held |= action_bit(action);
        }
    }
    return held;
}

bool key_repeat_is_idle(const KeyRepeat *repeat)
{
    KeyRepeat trial = *repeat;

    return key_repeat_tick(&trial) == 0;
}

void key_repeat_release_all(KeyRepeat *repeat)
{
    memset(repeat->ticks_left, 0, sizeof repeat->ticks_left);
    repeat->latched_walk = ACTION_NONE;
}
