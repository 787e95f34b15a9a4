/* When receipts are asked for, and what happens when they are lost or stop. */
#include "support/runner.h"

#include "term/pacing/link.h"

#define ROUND_TRIP MILLISECONDS(100)

/* A sender of a small frame whenever it may, and a terminal that answers after the round trip. */
typedef struct {
    Link link;
    OutputQueue output;
    Micros now;
    Micros asked_at[PACER_MAX_TAGS]; /* by tag; 0 once it is answered or lost */
    bool is_deaf, holds_key;
    int frames, queries, silences;
} TestLink;

static void run_for(TestLink *test, int milliseconds)
{
    Link *link = &test->link;

    test->frames = test->queries = test->silences = 0;
    for (int step = 0; step < milliseconds; step++, test->now += MILLISECONDS(1)) {
        const int tag = pacer_next_tag(&link->pacer);

        for (int i = 0; i < PACER_MAX_TAGS; i++) {
            if (test->asked_at[i] != 0 && test->now == test->asked_at[i] + ROUND_TRIP)
                link_take_receipt(link, i, test->now);
        }
        if (test->holds_key && step % 30 == 0)
            link_note_input(link, test->now);
        test->silences += link_update(link, &test->output, test->now);
        if (test->output.size == 0 && link_next_frame(link, test->now) <= test->now) {
            link_end_frame(link, &test->output, 200, test->now);
            test->frames++;
        }
        if (test->output.size > 0) {
            test->asked_at[tag] = test->is_deaf ? 0 : test->now;
            test->queries++;
        }
        output_queue_clear(&test->output);
    }
}

static void start_link(TestLink *test, ReceiptMethod method)
{
    *test = (TestLink){.now = 100 * SECOND};
    link_init(&test->link, 0, 50, test->now);
    link_restart(&test->link, method, test->now);
}

static void open_link(TestLink *test, ReceiptMethod method)
{
    start_link(test, method);
    run_for(test, 4000);
    ck_assert_int_eq(test->link.pacer.round_trip, ROUND_TRIP);
}

static const ReceiptMethod methods[] = {RECEIPTS_DIRECT, RECEIPTS_TMUX_COLOUR,
                                        RECEIPTS_TMUX_PASSTHROUGH, RECEIPTS_SCREEN_PASSTHROUGH};

START_TEST(a_lost_receipt_is_made_good_by_the_next)
{
    TestLink test;

    open_link(&test, methods[_i]);
    test.holds_key = true;
    run_for(&test, 500);
    test.is_deaf = true;
    run_for(&test, 20);
    ck_assert_int_eq(test.queries, 1);
    test.is_deaf = false;
    run_for(&test, 3000);
    ck_assert(test.frames >= 149 && test.silences == 0);
    output_queue_free(&test.output);
}
END_TEST

START_TEST(silence_is_reported_once_and_frames_go_on_and_recover)
{
    TestLink test;

    open_link(&test, methods[_i]);
    test.holds_key = true;
    test.is_deaf = true;
    run_for(&test, 2000);
    ck_assert(test.silences == 0 && test.frames < 10);
    run_for(&test, 2000);
    ck_assert(test.silences == 1 && test.frames > 10 && test.frames < 30);
    run_for(&test, 8000);
    run_for(&test, 1000);
    ck_assert(test.silences == 0 && test.frames >= 49);

    test.is_deaf = false;
    run_for(&test, 1300);
    run_for(&test, 1000);
    ck_assert(test.frames >= 49 && test.queries == test.frames);
    output_queue_free(&test.output);
}
END_TEST

START_TEST(receipts_that_are_keystrokes_are_asked_for_only_just_after_a_key)
{
    TestLink test;

    open_link(&test, methods[_i]);
    run_for(&test, 1000);
    ck_assert_int_eq(test.frames, 50);
    ck_assert_int_eq(test.queries, receipts_are_keystrokes(methods[_i]) ? 0 : 50);
    link_note_input(&test.link, test.now);
    run_for(&test, 1000);
    ck_assert_int_eq(test.queries, receipts_are_keystrokes(methods[_i]) ? 3 : 50);

    test.holds_key = true;
    link_set_muted(&test.link, true);
    run_for(&test, 3000);
    ck_assert(test.queries == 0 && test.frames == 150 && test.silences == 0);
    output_queue_free(&test.output);
}
END_TEST

/* Sends a frame, or a ping if `bytes` is 0, and has its receipt come after `delay`. */
static int exchange(TestLink *test, int bytes, Micros delay)
{
    const int tag = pacer_next_tag(&test->link.pacer);

    if (bytes > 0)
        link_end_frame(&test->link, &test->output, bytes, test->now);
    else
        link_ping(&test->link, &test->output, test->now);
    test->now += delay;
    ck_assert(link_take_receipt(&test->link, tag, test->now));
    output_queue_free(&test->output);
    return tag;
}

static void reach_out(TestLink *test, ReceiptMethod method)
{
    start_link(test, method);
    exchange(test, 0, ROUND_TRIP);
}

START_TEST(a_small_frame_through_a_multiplexer_does_not_raise_the_rate)
{
    TestLink test;

    reach_out(&test, methods[_i]);

    const double rate = test.link.pacer.rate;
    exchange(&test, 300, ROUND_TRIP + MILLISECONDS(1));
    ck_assert_int_eq(test.link.pacer.rate > rate, methods[_i] == RECEIPTS_DIRECT);
    exchange(&test, 3000, ROUND_TRIP + MILLISECONDS(1));
    ck_assert(test.link.pacer.rate > 10 * rate);
}
END_TEST

START_TEST(frames_that_tmux_may_not_have_drawn_do_not_raise_the_rate)
{
    TestLink test;

    reach_out(&test, RECEIPTS_TMUX_COLOUR);

    const double rate = test.link.pacer.rate;
    test.link.is_hidden = true;
    exchange(&test, 3000, ROUND_TRIP + MILLISECONDS(1));
    test.link.is_hidden = false;
    test.now += 5 * SECOND;
    exchange(&test, 3000, ROUND_TRIP + MILLISECONDS(1));
    ck_assert(test.link.pacer.rate == rate);

    link_note_input(&test.link, test.now);
    exchange(&test, 3000, ROUND_TRIP + MILLISECONDS(1));
    ck_assert(test.link.pacer.rate > 10 * rate);
}
END_TEST

START_TEST(a_receipt_that_comes_twice_through_screen_shows_a_second_terminal)
{
    TestLink test;

    reach_out(&test, RECEIPTS_SCREEN_PASSTHROUGH);

    const int tag = exchange(&test, 300, ROUND_TRIP);
    ck_assert_int_eq(link_count_typing_terminals(&test.link, test.now), 0);
    ck_assert(!link_take_receipt(&test.link, tag, test.now));
    ck_assert_int_eq(link_count_typing_terminals(&test.link, test.now), 2);
    ck_assert_int_eq(link_count_typing_terminals(&test.link, test.now + 5 * SECOND), 0);
}
END_TEST

START_TEST(on_a_long_round_trip_keystroke_receipts_are_rare_unless_one_is_lost)
{
    TestLink test = {.now = 100 * SECOND, .holds_key = true, .is_deaf = true};

    link_init(&test.link, 0, 50, test.now);
    link_restart(&test.link, RECEIPTS_TMUX_PASSTHROUGH, test.now);
    exchange(&test, 0, MILLISECONDS(300));
    exchange(&test, 200, MILLISECONDS(305));
    test.now += SECOND;
    run_for(&test, 3000);
    ck_assert_int_eq(test.queries, 0);
    run_for(&test, 1000);
    ck_assert_int_eq(test.queries, 1);
    run_for(&test, 900);
    ck_assert(test.queries == 1 && test.silences == 0);
    output_queue_free(&test.output);
}
END_TEST

TEST_SUITE("link", cases)
{
    ADD_FOR_EACH(cases, a_lost_receipt_is_made_good_by_the_next, methods);
    ADD_FOR_EACH(cases, silence_is_reported_once_and_frames_go_on_and_recover, methods);
    ADD_FOR_EACH(cases, receipts_that_are_keystrokes_are_asked_for_only_just_after_a_key, methods);
    ADD_FOR_EACH(cases, a_small_frame_through_a_multiplexer_does_not_raise_the_rate, methods);
    tcase_add_test(cases, frames_that_tmux_may_not_have_drawn_do_not_raise_the_rate);
    tcase_add_test(cases, a_receipt_that_comes_twice_through_screen_shows_a_second_terminal);
    tcase_add_test(cases, on_a_long_round_trip_keystroke_receipts_are_rare_unless_one_is_lost);
}
