/* How time that has passed becomes ticks. */
#include "support/fixture.h"
#include "support/runner.h"

#include "game/tick_timer.h"

static const int longest_frames_ms[] = {1, 7, 33, 150};

START_TEST(ten_seconds_are_500_ticks_at_any_frame_rate)
{
    const Micros end = 10 * SECOND - 1;
    Rng rng = {.state = 9};
    TickTimer timer = {0};
    int ticks = 0;

    tick_timer_set_awake(&timer, true, 0);
    for (Micros now = 0; now < end; now += 1 + rng_below(&rng, 1000 * longest_frames_ms[_i]))
        ticks += tick_timer_take(&timer, now);
    ck_assert_int_eq(ticks + tick_timer_take(&timer, end), 500);
}
END_TEST

START_TEST(a_stall_is_caught_up_only_so_far)
{
    TickTimer timer = {0};

    tick_timer_set_awake(&timer, true, 0);
    ck_assert_int_eq(tick_timer_take(&timer, 10 * SECOND + 5), TICK_TIMER_MAX_CATCH_UP);
    ck_assert_int_eq(tick_timer_take(&timer, 10 * SECOND + 6), 0);
    ck_assert_int_eq(tick_timer_deadline(&timer), 10 * SECOND + GAME_TICK);
}
END_TEST

START_TEST(sleep_is_worth_nothing_and_waking_often_gains_nothing)
{
    TickTimer timer = {0};
    int ticks = 0;

    ck_assert_int_eq(tick_timer_deadline(&timer), NEVER);
    for (Micros now = 60 * SECOND; now < 61 * SECOND; now += MILLISECONDS(1)) {
        tick_timer_set_awake(&timer, true, now);
        ticks += tick_timer_take(&timer, now);
        tick_timer_set_awake(&timer, false, now);
    }
    ck_assert_int_eq(ticks, GAME_TICKS_PER_SECOND);
}
END_TEST

START_TEST(a_hit_stop_runs_at_a_twentieth_of_the_speed)
{
    TickTimer timer = {0};

    tick_timer_set_awake(&timer, true, 0);
    tick_timer_take(&timer, 0);
    tick_timer_slow(&timer, MILLISECONDS(100));
    ck_assert_int_eq(tick_timer_deadline(&timer), GAME_TICK + MILLISECONDS(95));
}
END_TEST

TEST_SUITE("tick_timer", cases)
{
    tcase_add_test(cases, a_hit_stop_runs_at_a_twentieth_of_the_speed);
    ADD_FOR_EACH(cases, ten_seconds_are_500_ticks_at_any_frame_rate, longest_frames_ms);
    tcase_add_test(cases, a_stall_is_caught_up_only_so_far);
    tcase_add_test(cases, sleep_is_worth_nothing_and_waking_often_gains_nothing);
}
