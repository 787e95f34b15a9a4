#include "support/fixture.h"
#include "support/runner.h"

#include "input/controls.h"

/* A keyboard and a clock, with a tally of the commands that come of them. */
typedef struct {
    Controls controls;
    Bindings bindings;
    int now_ms;
    int delay_ms, period_ms;
    Command last;
    int walked, idle, fired, used;
    int last_walk_ms;
    double turned;
} Desk;

static Desk desk_of(int delay_ms, int period_ms, bool releases)
{
    Desk desk = {.bindings = bindings_default(),
                 .now_ms = 5007,
                 .delay_ms = delay_ms,
                 .period_ms = period_ms};

    controls_init(&desk.controls);
    controls_set_releases(&desk.controls, releases);
    return desk;
}

static void pass(Desk *desk, int milliseconds)
{
    for (int i = 0; i < milliseconds; i++) {
        if (++desk->now_ms % 20 != 0)
            continue;
        desk->last = controls_tick(&desk->controls);
        desk->walked += desk->last.forward;
        desk->idle += desk->last.forward == 0;
        desk->fired += desk->last.fire;
        desk->used += desk->last.use;
        desk->turned += (int32_t)desk->last.turn * 180.0 / ANGLE_HALF;
        if (desk->last.forward != 0)
            desk->last_walk_ms = desk->now_ms;
    }
}

static void send(Desk *desk, Key key, KeyPhase phase)
{
    const KeyEvent event = {key, key, phase, 0};

    controls_key(&desk->controls, &event, bindings_find(&desk->bindings, &event),
                 MILLISECONDS(desk->now_ms));
}

static void tap(Desk *desk, Key key)
{
    send(desk, key, KEY_PRESSED);
}

/* Returns right after the last repeat. */
static void hold(Desk *desk, Key key, int repeats)
{
    tap(desk, key);
    for (int i = 0; i < repeats; i++) {
        pass(desk, i == 0 ? desk->delay_ms : desk->period_ms);
        tap(desk, key);
    }
}

static const struct {
    int delay_ms, period_ms;
} keyboards[] = {{660, 40}, {500, 30}, {500, 33},  {250, 33},
                 {375, 83}, {250, 92}, {500, 100}, {200, 15}};

START_TEST(a_held_walk_does_not_stutter_and_stops_in_time)
{
    Desk desk = desk_of(keyboards[_i].delay_ms, keyboards[_i].period_ms, false);

    hold(&desk, 'w', 20);
    ck_assert_int_eq(desk.idle, 0);

    const int last_repeat_ms = desk.now_ms;
    pass(&desk, 2000);
    ck_assert_int_le(desk.last_walk_ms - last_repeat_ms, 2 * desk.period_ms + 50);
    ck_assert(controls_are_idle(&desk.controls));
}
END_TEST

START_TEST(a_tap_turns_under_ten_degrees_before_and_after_learning)
{
    Desk desk = desk_of(keyboards[_i].delay_ms, keyboards[_i].period_ms, false);

    for (int round = 0; round < 2; round++) {
        for (int gap_ms = 150; gap_ms < 800; gap_ms += 50) {
            desk.turned = 0;
            tap(&desk, 'l');
            pass(&desk, gap_ms);
            ck_assert(desk.turned > 3 && desk.turned < 10);
        }
        hold(&desk, 'j', 20);
        pass(&desk, 1000);
    }
}
END_TEST

START_TEST(a_held_turn_is_equally_fast_at_any_key_rate)
{
    Desk desk = desk_of(keyboards[_i].delay_ms, keyboards[_i].period_ms, false);

    hold(&desk, 'l', 20);
    desk.turned = 0;

    const int start_ms = desk.now_ms;
    while (desk.now_ms - start_ms < 2000) {
        pass(&desk, desk.period_ms);
        tap(&desk, 'l');
    }
    ck_assert_double_eq_tol(desk.turned * 1000 / (desk.now_ms - start_ms), 125, 2);
}
END_TEST

START_TEST(the_delay_is_learned_whether_short_or_long)
{
    Desk quick = desk_of(250, 33, false);
    Desk slow = desk_of(1000, 33, false);

    hold(&quick, 'l', 10);
    pass(&quick, 1000);
    tap(&quick, 'w');
    pass(&quick, 2000);
    ck_assert_int_le(quick.walked * 20, 340);

    hold(&slow, 'l', 10);
    pass(&slow, 3000);
    slow.idle = 0;
    hold(&slow, 'w', 10);
    ck_assert_int_eq(slow.idle, 0);
}
END_TEST

static const struct {
    Key interrupts, stops;
} interruptions[] = {{'l', 'w'}, {' ', 's'}, {'e', KEY_ARROW_UP}, {'d', KEY_ARROW_DOWN}};

START_TEST(a_walk_outlasts_other_keys_until_a_tap_ends_it)
{
    Desk desk = desk_of(500, 33, false);

    hold(&desk, 'w', 10);
    pass(&desk, 20);
    hold(&desk, interruptions[_i].interrupts, 10);
    pass(&desk, 3000);
    ck_assert_int_eq(desk.idle, 0);

    desk.walked = 0;
    tap(&desk, interruptions[_i].stops);
    pass(&desk, 2000);
    ck_assert_int_eq(desk.walked, 0);
}
END_TEST

START_TEST(a_key_pressed_after_a_walk_has_ended_does_not_restart_it)
{
    Desk desk = desk_of(500, 33, false);

    hold(&desk, 'w', 10);
    pass(&desk, 75);
    desk.walked = 0;
    hold(&desk, 'l', 10);
    ck_assert_int_eq(desk.walked, 0);
}
END_TEST

START_TEST(a_hundred_bunched_repeats_move_no_further_than_one)
{
    Desk desk = desk_of(500, 33, false);

    for (int i = 0; i < 100; i++)
        tap(&desk, 'w');
    pass(&desk, 5000);
    ck_assert(desk.walked > 0 && desk.walked <= 6);
    for (int i = 0; i < 100; i++)
        tap(&desk, 'l');
    pass(&desk, 5000);
    ck_assert(desk.turned > 0 && desk.turned < 10);
}
END_TEST

START_TEST(a_held_toggle_is_told_from_quick_taps)
{
    Desk desk = desk_of(500, 33, false);

    for (int i = 0; i < 5; i++) {
        tap(&desk, 'v');
        ck_assert(!key_repeat_is_streaming(&desk.controls.repeat));
        pass(&desk, 60);
    }
    hold(&desk, 'p', 3);
    ck_assert(key_repeat_is_streaming(&desk.controls.repeat));
}
END_TEST

START_TEST(with_releases_everything_can_be_held_together)
{
    static const Key keys[] = {'w', 'd', KEY_ARROW_LEFT, ' ', KEY_SHIFT};
    Desk desk = desk_of(0, 0, true);

    for (int i = 0; i < COUNT_OF(keys); i++)
        tap(&desk, keys[i]);
    pass(&desk, 5000);
    ck_assert(desk.last.forward == 1 && desk.last.strafe == 1 && desk.last.run && desk.last.fire);
    ck_assert_int_lt((int32_t)desk.last.turn, 0);

    send(&desk, 'w', KEY_RELEASED);
    send(&desk, KEY_SHIFT, KEY_RELEASED);
    pass(&desk, 20);
    ck_assert(desk.last.forward == 0 && desk.last.strafe == 1 && !desk.last.run);
}
END_TEST

START_TEST(two_keys_for_one_action_are_held_apart)
{
    Desk desk = desk_of(0, 0, true);

    tap(&desk, 'w');
    tap(&desk, KEY_ARROW_UP);
    send(&desk, 'w', KEY_RELEASED);
    pass(&desk, 200);
    ck_assert_int_eq(desk.last.forward, 1);
}
END_TEST

START_TEST(edges_last_one_tick_and_a_tap_between_ticks_counts)
{
    const ActionSet use = action_bit(ACTION_USE);
    Desk desk = desk_of(0, 0, true);
    const Controls *controls = &desk.controls;

    tap(&desk, 'e');
    pass(&desk, 20);
    ck_assert(controls->held == use && controls->pressed == use && controls->released == 0);
    send(&desk, 'e', KEY_REPEATED);
    pass(&desk, 20);
    ck_assert(controls->held == use && controls->pressed == 0);
    send(&desk, 'e', KEY_RELEASED);
    pass(&desk, 20);
    ck_assert(controls->held == 0 && controls->released == use);
    pass(&desk, 20);
    ck_assert_uint_eq(controls->released, 0);

    tap(&desk, ' ');
    send(&desk, ' ', KEY_RELEASED);
    pass(&desk, 100);
    ck_assert(desk.fired == 1 && desk.used == 1);
}
END_TEST

TEST_SUITE("controls", cases)
{
    ADD_FOR_EACH(cases, a_held_walk_does_not_stutter_and_stops_in_time, keyboards);
    ADD_FOR_EACH(cases, a_tap_turns_under_ten_degrees_before_and_after_learning, keyboards);
    ADD_FOR_EACH(cases, a_held_turn_is_equally_fast_at_any_key_rate, keyboards);
    tcase_add_test(cases, the_delay_is_learned_whether_short_or_long);
    ADD_FOR_EACH(cases, a_walk_outlasts_other_keys_until_a_tap_ends_it, interruptions);
    tcase_add_test(cases, a_key_pressed_after_a_walk_has_ended_does_not_restart_it);
    tcase_add_test(cases, a_hundred_bunched_repeats_move_no_further_than_one);
    tcase_add_test(cases, a_held_toggle_is_told_from_quick_taps);
    tcase_add_test(cases, with_releases_everything_can_be_held_together);
    tcase_add_test(cases, two_keys_for_one_action_are_held_apart);
    tcase_add_test(cases, edges_last_one_tick_and_a_tap_between_ticks_counts);
}
