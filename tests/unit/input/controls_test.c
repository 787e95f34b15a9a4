/* The commands that come of pressing keys, on terminals with and without releases. */
#include "support/runner.h"

#include "input/controls.h"

enum { TICK_MS = GAME_TICK / MILLISECONDS(1) };

/* A keyboard and a clock, with counts of the commands that come of them. */
typedef struct {
    Controls controls;
    Bindings bindings;
    int now_ms;
    int delay_ms, period_ms;
    Command last;
    int walked_ticks, standing_ticks, fired_ticks, used_ticks;
    int last_walk_ms;
    double turned_degrees;
} Keyboard;

static Keyboard keyboard_with(int delay_ms, int period_ms, bool has_releases)
{
    Keyboard keyboard = {.bindings = bindings_default(),
                         .now_ms = 5007,
                         .delay_ms = delay_ms,
                         .period_ms = period_ms};

    controls_init(&keyboard.controls);
    controls_set_releases(&keyboard.controls, has_releases);
    return keyboard;
}

static void pass_time(Keyboard *keyboard, int milliseconds)
{
    for (int i = 0; i < milliseconds; i++) {
        if (++keyboard->now_ms % TICK_MS != 0)
            continue;
        keyboard->last = controls_tick(&keyboard->controls);
        keyboard->walked_ticks += keyboard->last.forward;
        keyboard->standing_ticks += keyboard->last.forward == 0;
        keyboard->fired_ticks += keyboard->last.fire;
        keyboard->used_ticks += keyboard->last.use;
        keyboard->turned_degrees += (int32_t)keyboard->last.turn * 180.0 / ANGLE_HALF;
        if (keyboard->last.forward != 0)
            keyboard->last_walk_ms = keyboard->now_ms;
    }
}

static void send(Keyboard *keyboard, Key key, KeyPhase phase)
{
    const KeyEvent event = {.key = key, .symbol = key, .phase = phase};

    controls_key(&keyboard->controls, &event, bindings_find(&keyboard->bindings, &event),
                 MILLISECONDS(keyboard->now_ms));
}

static void tap(Keyboard *keyboard, Key key)
{
    send(keyboard, key, KEY_PRESSED);
}

/* Returns right after the last repeat. */
static void hold(Keyboard *keyboard, Key key, int repeats)
{
    tap(keyboard, key);
    for (int i = 0; i < repeats; i++) {
        pass_time(keyboard, i == 0 ? keyboard->delay_ms : keyboard->period_ms);
        tap(keyboard, key);
    }
}

static const struct {
    int delay_ms, period_ms;
} timings[] = {
    {.delay_ms = 660, .period_ms = 40},  {.delay_ms = 500, .period_ms = 30},
    {.delay_ms = 500, .period_ms = 33},  {.delay_ms = 250, .period_ms = 33},
    {.delay_ms = 375, .period_ms = 83},  {.delay_ms = 250, .period_ms = 92},
    {.delay_ms = 500, .period_ms = 100}, {.delay_ms = 200, .period_ms = 15},
};

START_TEST(a_held_walk_does_not_stutter_and_stops_in_time)
{
    Keyboard keyboard = keyboard_with(timings[_i].delay_ms, timings[_i].period_ms, false);

    hold(&keyboard, 'w', 20);
    ck_assert_int_eq(keyboard.standing_ticks, 0);

    const int last_repeat_ms = keyboard.now_ms;
    pass_time(&keyboard, 2000);
    ck_assert_int_le(keyboard.last_walk_ms - last_repeat_ms, 2 * keyboard.period_ms + 50);
    ck_assert(controls_are_idle(&keyboard.controls));
}
END_TEST

START_TEST(a_tap_turns_under_ten_degrees_before_and_after_learning)
{
    Keyboard keyboard = keyboard_with(timings[_i].delay_ms, timings[_i].period_ms, false);

    for (int round = 0; round < 2; round++) {
        for (int gap_ms = 150; gap_ms < 800; gap_ms += 50) {
            keyboard.turned_degrees = 0;
            tap(&keyboard, 'l');
            pass_time(&keyboard, gap_ms);
            ck_assert(keyboard.turned_degrees > 3 && keyboard.turned_degrees < 10);
        }
        hold(&keyboard, 'j', 20);
        pass_time(&keyboard, 1000);
    }
}
END_TEST

START_TEST(a_held_turn_is_equally_fast_at_any_key_rate)
{
    Keyboard keyboard = keyboard_with(timings[_i].delay_ms, timings[_i].period_ms, false);

    hold(&keyboard, 'l', 20);
    keyboard.turned_degrees = 0;

    const int start_ms = keyboard.now_ms;
    while (keyboard.now_ms - start_ms < 2000) {
        pass_time(&keyboard, keyboard.period_ms);
        tap(&keyboard, 'l');
    }
    ck_assert_double_eq_tol(keyboard.turned_degrees * 1000 / (keyboard.now_ms - start_ms), 125, 2);
}
END_TEST

START_TEST(the_delay_is_learned_whether_short_or_long)
{
    Keyboard quick = keyboard_with(250, 33, false);
    Keyboard slow = keyboard_with(1000, 33, false);

    hold(&quick, 'l', 10);
    pass_time(&quick, 1000);
    tap(&quick, 'w');
    pass_time(&quick, 2000);
    ck_assert_int_le(quick.walked_ticks * TICK_MS, 340);

    hold(&slow, 'l', 10);
    pass_time(&slow, 3000);
    slow.standing_ticks = 0;
    hold(&slow, 'w', 10);
    ck_assert_int_eq(slow.standing_ticks, 0);
}
END_TEST

static const struct {
    Key interrupts, stops;
} interruptions[] = {
    {.interrupts = 'l', .stops = 'w'},
    {.interrupts = ' ', .stops = 's'},
    {.interrupts = 'e', .stops = KEY_ARROW_UP},
    {.interrupts = 'd', .stops = KEY_ARROW_DOWN},
};

START_TEST(a_walk_outlasts_other_keys_until_a_tap_ends_it)
{
    Keyboard keyboard = keyboard_with(500, 33, false);

    hold(&keyboard, 'w', 10);
    pass_time(&keyboard, 20);
    hold(&keyboard, interruptions[_i].interrupts, 10);
    pass_time(&keyboard, 3000);
    ck_assert_int_eq(keyboard.standing_ticks, 0);

    keyboard.walked_ticks = 0;
    tap(&keyboard, interruptions[_i].stops);
    pass_time(&keyboard, 2000);
    ck_assert_int_eq(keyboard.walked_ticks, 0);
}
END_TEST

START_TEST(a_key_pressed_after_a_walk_has_ended_does_not_restart_it)
{
    Keyboard keyboard = keyboard_with(500, 33, false);

    hold(&keyboard, 'w', 10);
    pass_time(&keyboard, 75);
    keyboard.walked_ticks = 0;
    hold(&keyboard, 'l', 10);
    ck_assert_int_eq(keyboard.walked_ticks, 0);
}
END_TEST

START_TEST(a_hundred_bunched_repeats_move_no_further_than_one)
{
    Keyboard keyboard = keyboard_with(500, 33, false);

    for (int i = 0; i < 100; i++)
        tap(&keyboard, 'w');
    pass_time(&keyboard, 5000);
    ck_assert(keyboard.walked_ticks > 0 && keyboard.walked_ticks <= 6);
    for (int i = 0; i < 100; i++)
        tap(&keyboard, 'l');
    pass_time(&keyboard, 5000);
    ck_assert(keyboard.turned_degrees > 0 && keyboard.turned_degrees < 10);
}
END_TEST

START_TEST(a_held_toggle_is_told_from_quick_taps)
{
    Keyboard keyboard = keyboard_with(500, 33, false);

    for (int i = 0; i < 5; i++) {
        tap(&keyboard, 'v');
        ck_assert(!key_repeat_is_streaming(&keyboard.controls.repeat));
        pass_time(&keyboard, 60);
    }
    hold(&keyboard, 'p', 3);
    ck_assert(key_repeat_is_streaming(&keyboard.controls.repeat));
}
END_TEST

START_TEST(with_releases_everything_can_be_held_together)
{
    static const Key keys[] = {'w', 'd', KEY_ARROW_LEFT, ' ', KEY_SHIFT};
    Keyboard keyboard = keyboard_with(0, 0, true);

    for (int i = 0; i < COUNT_OF(keys); i++)
        tap(&keyboard, keys[i]);
    pass_time(&keyboard, 5000);
    ck_assert(keyboard.last.forward == 1 && keyboard.last.strafe == 1 && keyboard.last.run &&
              keyboard.last.fire);
    ck_assert_int_lt((int32_t)keyboard.last.turn, 0);

    send(&keyboard, 'w', KEY_RELEASED);
    send(&keyboard, KEY_SHIFT, KEY_RELEASED);
    pass_time(&keyboard, 20);
    ck_assert(keyboard.last.forward == 0 && keyboard.last.strafe == 1 && !keyboard.last.run);
}
END_TEST

START_TEST(two_keys_for_one_action_are_held_apart)
{
    Keyboard keyboard = keyboard_with(0, 0, true);

    tap(&keyboard, 'w');
    tap(&keyboard, KEY_ARROW_UP);
    send(&keyboard, 'w', KEY_RELEASED);
    pass_time(&keyboard, 200);
    ck_assert_int_eq(keyboard.last.forward, 1);
}
END_TEST

START_TEST(edges_last_one_tick_and_a_tap_between_ticks_counts)
{
    const ActionSet use = action_bit(ACTION_USE);
    Keyboard keyboard = keyboard_with(0, 0, true);
    const Controls *controls = &keyboard.controls;

    tap(&keyboard, 'e');
    pass_time(&keyboard, 20);
    ck_assert(controls->held == use && controls->pressed == use && controls->released == 0);
    send(&keyboard, 'e', KEY_REPEATED);
    pass_time(&keyboard, 20);
    ck_assert(controls->held == use && controls->pressed == 0);
    send(&keyboard, 'e', KEY_RELEASED);
    pass_time(&keyboard, 20);
    ck_assert(controls->held == 0 && controls->released == use);
    pass_time(&keyboard, 20);
    ck_assert_uint_eq(controls->released, 0);

    tap(&keyboard, ' ');
    send(&keyboard, ' ', KEY_RELEASED);
    pass_time(&keyboard, 100);
    ck_assert(keyboard.fired_ticks == 1 && keyboard.used_ticks == 1);
}
END_TEST

TEST_SUITE("controls", cases)
{
    ADD_FOR_EACH(cases, a_held_walk_does_not_stutter_and_stops_in_time, timings);
    ADD_FOR_EACH(cases, a_tap_turns_under_ten_degrees_before_and_after_learning, timings);
    ADD_FOR_EACH(cases, a_held_turn_is_equally_fast_at_any_key_rate, timings);
    tcase_add_test(cases, the_delay_is_learned_whether_short_or_long);
    ADD_FOR_EACH(cases, a_walk_outlasts_other_keys_until_a_tap_ends_it, interruptions);
    tcase_add_test(cases, a_key_pressed_after_a_walk_has_ended_does_not_restart_it);
    tcase_add_test(cases, a_hundred_bunched_repeats_move_no_further_than_one);
    tcase_add_test(cases, a_held_toggle_is_told_from_quick_taps);
    tcase_add_test(cases, with_releases_everything_can_be_held_together);
    tcase_add_test(cases, two_keys_for_one_action_are_held_apart);
    tcase_add_test(cases, edges_last_one_tick_and_a_tap_between_ticks_counts);
}
