#include "input/key_repeat.h"

#include "game/game.h"

/* X11's. */
static const Micros default_period = MILLISECONDS(40);

/* Until the delay is learned, X11's is allowed for, which is the longest in common use. */
static const Micros longest_delay = MILLISECONDS(660);
static const Micros shortest_delay = MILLISECONDS(200);

/* Presses of one key that are further apart than this begin a new run. */
static const Micros max_period = MILLISECONDS(125);

/* No finger keeps up this pace, so it is auto-repeat even with no pause before it. */
static const Micros max_inhuman_period = MILLISECONDS(60);

/* Presses that are closer than this were bunched by the link. */
static const Micros min_period = MILLISECONDS(12);

/* A longer pause before a run is not taken for the keyboard's delay. */
static const Micros max_pause = MILLISECONDS(2100);

/* However the link bunches repeats, a key is let go this soon after the last. */
static const Micros max_gap = MILLISECONDS(320);

/* How late a repeat may come. */
static const Micros slack = MILLISECONDS(30);

void key_repeat_init(KeyRepeat *repeat)
{
    *repeat = (KeyRepeat){.delay = longest_delay, .period = default_period};
}

/* Rounded up. */
static int ticks_in(Micros duration)
{
    return (int)((duration + GAME_TICK - 1) / GAME_TICK);
}

/* For how long after the last repeat the key is taken to be still down. */
static Micros hold_time(const KeyRepeat *repeat)
{
    return micros_max(repeat->period * 3 / 2, repeat->longest_gap) + slack;
}

static void begin_run(KeyRepeat *repeat, Key key, Micros now)
{
    const Micros gap = now - repeat->last_at;

    *repeat = (KeyRepeat){.delay = repeat->delay,
                          .period = repeat->period,
                          .key = key,
                          .began_at = now,
                          .length = 1,
                          .pause = key == repeat->key && gap <= max_pause ? gap : 0,
                          .follows_press = repeat->length == 1};
}

/* A bunch shows how long the link can hold repeats back: by its size, or by the pause before it. */
static void note_gap(KeyRepeat *repeat, Micros gap)
{
    repeat->bunch = gap < min_period ? repeat->bunch + 1 : 0;
    if (repeat->bunch > 0)
        gap = (repeat->bunch + 2) * repeat->period;
    if (repeat->bunch == 1 && repeat->length == 2 && !repeat->follows_press)
        gap = micros_max(gap, repeat->pause);
    repeat->longest_gap = micros_min(micros_max(repeat->longest_gap, gap), max_gap);
}

static void extend_run(KeyRepeat *repeat, Micros now)
{
    enum { MIN_INHUMAN_LENGTH = 4, MIN_LENGTH_TO_LEARN = 6 };
    const Micros gap = now - repeat->last_at;
    const Micros mean_gap = (now - repeat->began_at) / repeat->length;
    const bool is_spread_out = mean_gap >= min_period;

    repeat->length++;
    repeat->is_repeating |= repeat->pause > 0;
    repeat->is_repeating |=
        repeat->length >= MIN_INHUMAN_LENGTH && is_spread_out && mean_gap <= max_inhuman_period;
    if (!repeat->is_repeating)
        return;
    if (is_spread_out && gap >= min_period)
        repeat->period = micros_min(mean_gap, max_period);
    note_gap(repeat, gap);
    if (repeat->length >= MIN_LENGTH_TO_LEARN && repeat->follows_press && repeat->pause > 0)
        repeat->delay = micros_min(micros_max(repeat->pause, shortest_delay), longest_delay);
}

KeyStroke key_repeat_key(KeyRepeat *repeat, Key key, Micros now)
{
    const Micros gap = now - repeat->last_at;
    const Micros max_run_gap =
        repeat->is_repeating ? micros_max(hold_time(repeat), max_period) : max_period;

    /* A key whose next repeat is overdue was let go before this one went down. */
    const Micros overdue_after = micros_max(repeat->period, repeat->longest_gap) + slack;
    const bool cuts_hold = key != repeat->key && repeat->is_repeating && gap <= overdue_after;

    if (key == repeat->key && gap <= max_run_gap)
        extend_run(repeat, now);
    else
        begin_run(repeat, key, now);
    repeat->last_at = now;
    return (KeyStroke){
        .is_repeat = repeat->is_repeating,
        .ticks = ticks_in(repeat->is_repeating ? hold_time(repeat) : repeat->delay + slack),
        .cuts_hold = cuts_hold};
}

bool key_repeat_is_streaming(const KeyRepeat *repeat)
{
    return repeat->pause > 0 && repeat->length > 2;
}
