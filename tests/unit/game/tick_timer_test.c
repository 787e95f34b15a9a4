#include "support/fixture.h"
#include "support/runner.h"

#include "game/tick_timer.h"

static const int longest_frames_ms[] = {1, 7, 33, 150};

START_TEST(ten_seconds_are_500_ticks_at_any_frame_rate)
{
    const Micros end = 10 * SECOND - 1;
    Rng rng = {9};
    Ticker ticker = {0};
    int ticks = 0;

    ticker_set_awake(&ticker, true, 0);
    for (Micros now = 0; now < end; now += 1 + rng_below(&rng, 1000 * longest_frames_ms[_i]))
        ticks += ticker_take(&ticker, now);
    ck_assert_int_eq(ticks + ticker_take(&ticker, end), 500);
}
END_TEST

START_TEST(a_stall_is_caught_up_only_so_far)
{
    Ticker ticker = {0};

    ticker_set_awake(&ticker, true, 0);
    ck_assert_int_eq(ticker_take(&ticker, 10 * SECOND + 5), TICKER_MOST_CATCH_UP);
    ck_assert_int_eq(ticker_take(&ticker, 10 * SECOND + 6), 0);
    ck_assert_int_eq(ticker_deadline(&ticker), 10 * SECOND + GAME_TICK);
}
END_TEST

START_TEST(sleep_is_worth_nothing_and_waking_often_gains_nothing)
{
    Ticker ticker = {0};
    int ticks = 0;

    ck_assert_int_eq(ticker_deadline(&ticker), NEVER);
    for (Micros now = 60 * SECOND; now < 61 * SECOND; now += MILLISECONDS(1)) {
        ticker_set_awake(&ticker, true, now);
        ticks += ticker_take(&ticker, now);
        ticker_set_awake(&ticker, false, now);
    }
    ck_assert_int_eq(ticks, GAME_TICKS_PER_SECOND);
}
END_TEST

START_TEST(a_hit_stop_runs_at_a_twentieth_of_the_speed)
{
    Ticker ticker = {0};

    ticker_set_awake(&ticker, true, 0);
    ticker_take(&ticker, 0);
    ticker_slow(&ticker, MILLISECONDS(100));
    ck_assert_int_eq(ticker_deadline(&ticker), GAME_TICK + MILLISECONDS(95));
}
END_TEST

TEST_SUITE("tick_timer", cases)
{
    tcase_add_test(cases, a_hit_stop_runs_at_a_twentieth_of_the_speed);
    ADD_FOR_EACH(cases, ten_seconds_are_500_ticks_at_any_frame_rate, longest_frames_ms);
    tcase_add_test(cases, a_stall_is_caught_up_only_so_far);
    tcase_add_test(cases, sleep_is_worth_nothing_and_waking_often_gains_nothing);
}
