#include "input/key_repeat.h"

#include "game/game.h"

#include <stdlib.h>
#include <string.h>

enum { TAP_TICKS = 5, REPEATS_TO_LEARN = 4 };

/* X11's defaults, which have the longest delay in common use. */
static const Micros default_delay = MILLISECONDS(660);
static const Micros default_period = MILLISECONDS(40);

/* Slower than this is a finger; faster is the network handing over several at once. */
static const Micros slowest_period = MILLISECONDS(125);
static const Micros fastest_period = MILLISECONDS(12);

static const Micros longest_delay = MILLISECONDS(2100);
static const Micros delay_slack = MILLISECONDS(70);

void key_repeat_init(KeyRepeat *repeat)
{
    *repeat = (KeyRepeat){.delay = default_delay, .period = default_period, .latched = ACTION_NONE};
}

static int ticks_in(Micros duration)
{
    return (int)((duration + GAME_TICK - 1) / GAME_TICK);
}

static bool is_walk(Action action)
{
    return action == ACTION_FORWARD || action == ACTION_BACK;
}

static Action opposite(Action action)
{
    return action <= ACTION_TURN_RIGHT ? action ^ 1U : action;
}

/* A steady stream gives the period, and the pause before it gives the delay. */
static void learn(KeyRepeat *repeat, Micros now)
{
    const Micros mean = (now - repeat->first_repeat_at) / repeat->repeats;

    if (mean < fastest_period)
        return;
    if (repeat->repeats < REPEATS_TO_LEARN) {
        repeat->period = repeat->learned ? repeat->period : micros_max(repeat->period, mean);
        return;
    }
    repeat->period = mean;
    repeat->learned = true;
    if (repeat->pause > 0 && repeat->pause <= longest_delay)
        repeat->delay = repeat->pause;
}

/* Follows the stream of bytes. True if this one is a repeat, and not a finger going down. */
static bool observe(KeyRepeat *repeat, Key key, Micros now)
{
    const bool same = key == repeat->key;
    const Micros gap = now - repeat->last_at;

    repeat->key = key;
    repeat->last_at = now;
    if (same && gap <= slowest_period) {
        repeat->repeats++;
        repeat->after_press = false;
        learn(repeat, now);
        return true;
    }

    repeat->pause = same && repeat->after_press ? gap : 0;
    repeat->first_repeat_at = now;
    repeat->repeats = 0;
    repeat->after_press = true;
    return repeat->learned && repeat->pause > 0 && llabs(gap - repeat->delay) <= delay_slack;
}

/* The terminal stops repeating a walk when another key goes down, though it is still held. */
static void latch_walk(KeyRepeat *repeat, bool was_held)
{
    for (Action walk = ACTION_FORWARD; walk <= ACTION_BACK; walk++) {
        if (repeat->ticks_left[walk] > 0 && was_held)
            repeat->latched = walk;
        repeat->ticks_left[walk] = 0;
    }
}

/* True if this press only ends a walk that nothing else would end soon. */
static bool stops_walk(KeyRepeat *repeat, Action action, int held_ticks)
{
    const bool stops =
        repeat->latched != ACTION_NONE || repeat->ticks_left[opposite(action)] > held_ticks;

    repeat->latched = ACTION_NONE;
    repeat->ticks_left[opposite(action)] = 0;
    return stops;
}

void key_repeat_key(KeyRepeat *repeat, Key key, Action action, Micros now)
{
    /* A stream that has missed a beat was let go, though its walk has not quite run out. */
    const bool was_held =
        repeat->repeats == 0 || now - repeat->last_at <= repeat->period * 5 / 4 + GAME_TICK;
    const bool repeating = observe(repeat, key, now);
    const int held_ticks = ticks_in(2 * repeat->period + GAME_TICK);

    if (!is_walk(action))
        latch_walk(repeat, was_held && action != ACTION_NONE);
    if ((int)action >= HELD_ACTION_COUNT ||
        (is_walk(action) && stops_walk(repeat, action, held_ticks)))
        return;

    /* A tap cannot be told from a hold until the delay is over. Only a walk is worth that bet. */
    const int pressed_ticks = is_walk(action) ? ticks_in(repeat->delay + delay_slack) : TAP_TICKS;

    /* A second tap may look like the first repeat, and must still turn no further than a tap. */
    const bool certain = repeat->repeats > 0 || (repeating && is_walk(action));
    repeat->ticks_left[opposite(action)] = 0;
    repeat->ticks_left[action] = certain ? held_ticks : pressed_ticks;
}

bool key_repeat_is_streaming(const KeyRepeat *repeat)
{
    return repeat->pause > 0 && repeat->repeats > 1;
}

ActionSet key_repeat_tick(KeyRepeat *repeat)
{
    ActionSet held = repeat->latched != ACTION_NONE ? action_bit(repeat->latched) : 0;

    for (int action = 0; action < HELD_ACTION_COUNT; action++) {
        if (repeat->ticks_left[action] > 0) {
            repeat->ticks_left[action]--;
            held |= action_bit((Action)action);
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
    repeat->latched = ACTION_NONE;
}
