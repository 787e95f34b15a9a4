/* The frame pacer against a simulated link, with time passed in. */
#include "support/fixture.h"
#include "support/runner.h"

#include "term/pacing/frame_pacer.h"

enum { PACKET_OVERHEAD_BYTES = 90, MAX_QUEUED = 4096 };

/* A link with a queue, and a sender that always has a frame as large as its budget allows. */
typedef struct {
    Pacer pacer;
    Rng rng;
    Micros now;
    int kbit, round_trip_ms, jitter_ms;
    Micros frozen_until; /* no receipt is delivered before this */
    bool mute;           /* no receipt is ever delivered */

    Micros link_free;
    Micros receipts[MAX_QUEUED];
    int sent, answered;

    /* Since the last call of run_for. */
    int frames, max_budget;
    int deepest_fall; /* percent below the highest budget before it */
    int64_t bytes;
    Micros worst_queue;
} Link;

static void transmit(Link *link, int bytes)
{
    const Micros jitter = rng_below(&link->rng, 1000 * link->jitter_ms + 1);

    link->link_free = micros_max(link->link_free, link->now) +
                      MILLISECONDS(8 * (bytes + PACKET_OVERHEAD_BYTES)) / link->kbit;
    link->worst_queue = micros_max(link->worst_queue, link->link_free - link->now);
    link->receipts[link->sent % MAX_QUEUED] =
        link->link_free + MILLISECONDS(link->round_trip_ms) + jitter;
    link->sent++;
    link->bytes += bytes;
    pacer_record_sent(&link->pacer, bytes, link->now);
}

static PacerOptions options_for(int max_kbit, int fps)
{
    return (PacerOptions){
        .max_kbit = max_kbit, .fallback_kbit = 1000, .fps = fps, .tag_count = PACER_MAX_TAGS};
}

static void open_link(Link *link, int kbit, int round_trip_ms, int jitter_ms, int max_kbit)
{
    *link = (Link){
        .rng = link->rng, .kbit = kbit, .round_trip_ms = round_trip_ms, .jitter_ms = jitter_ms};
    pacer_init(&link->pacer, options_for(max_kbit, 50), 0);
    transmit(link, 0);
}

static bool receipt_has_arrived(const Link *link)
{
    if (link->mute || link->now < link->frozen_until)
        return false;
    return link->answered < link->sent && link->receipts[link->answered % MAX_QUEUED] <= link->now;
}

static void run_for(Link *link, int milliseconds)
{
    enum { SMALLEST_FRAME = 400 };

    link->frames = link->deepest_fall = 0;
    link->max_budget = 1;
    link->bytes = link->worst_queue = 0;
    for (int step = 0; step < milliseconds; step++, link->now += MILLISECONDS(1)) {
        while (receipt_has_arrived(link)) {
            pacer_record_receipt(&link->pacer, link->answered % PACER_MAX_TAGS, link->now);
            link->answered++;
        }
        if (pacer_should_ping(&link->pacer))
            transmit(link, 0);
        if (pacer_next_frame(&link->pacer, true, link->now) > link->now)
            continue;

        const int budget = pacer_budget(&link->pacer, 35, link->now);
        link->max_budget = int_max(link->max_budget, budget);
        link->deepest_fall = int_max(link->deepest_fall, 100 - 100 * budget / link->max_budget);
        link->frames++;

        const int percent_of_budget = 80 + rng_below(&link->rng, 41);
        transmit(link, int_max(budget * percent_of_budget / 100, SMALLEST_FRAME));
    }
}

/* The share of the link that the last run filled, in percent. */
static int usage_percent(const Link *link, int milliseconds)
{
    return (int)(100 * 8 * (link->bytes + (int64_t)link->frames * PACKET_OVERHEAD_BYTES) /
                 link->kbit / milliseconds);
}

static const struct {
    int kbit, round_trip_ms;
} links[] = {
    {.kbit = 50000, .round_trip_ms = 2}, {.kbit = 10000, .round_trip_ms = 30},
    {.kbit = 1000, .round_trip_ms = 80}, {.kbit = 256, .round_trip_ms = 150},
    {.kbit = 56, .round_trip_ms = 150},  {.kbit = 2000, .round_trip_ms = 400},
};

START_TEST(it_finds_the_rate_within_two_seconds_and_builds_no_queue)
{
    Link link = {0};

    open_link(&link, links[_i].kbit, links[_i].round_trip_ms, 0, 0);
    run_for(&link, 2000);
    run_for(&link, 5000);
    ck_assert_int_ge(usage_percent(&link, 5000), 75);
    ck_assert_int_lt(link.worst_queue, MILLISECONDS(link.kbit < 100 ? 150 : 60));
}
END_TEST

START_TEST(it_starts_cautiously)
{
    Link link = {0};

    open_link(&link, 10000, 100, 0, 0);
    run_for(&link, 90);
    ck_assert_int_lt(link.max_budget, 1000);
}
END_TEST

static const int fast_links[] = {10000, 2000};

START_TEST(it_follows_a_drop_to_a_tenth_and_the_recovery_within_two_seconds)
{
    Link link = {0};

    open_link(&link, fast_links[_i], 60, 0, 0);
    run_for(&link, 3000);
    link.kbit /= 10;
    run_for(&link, 2000);
    run_for(&link, 3000);
    ck_assert_int_lt(link.worst_queue, MILLISECONDS(80));
    ck_assert_int_ge(usage_percent(&link, 3000), 70);
    link.kbit *= 10;
    run_for(&link, 2000);
    run_for(&link, 1000);
    ck_assert_int_ge(usage_percent(&link, 1000), 75);
}
END_TEST

static const int jitters[] = {10, 30, 60};

START_TEST(jitter_does_not_shake_the_budget)
{
    for (uint64_t seed = 0; seed < 10; seed++) {
        Link link = {.rng = {seed}};

        open_link(&link, 2000, 60, jitters[_i], 0);
        run_for(&link, 6000);
        run_for(&link, 20000);
        ck_assert_int_lt(link.deepest_fall, 20);
        ck_assert_int_ge(usage_percent(&link, 20000), 60);
        ck_assert_int_lt(link.worst_queue, MILLISECONDS(150));
    }
}
END_TEST

START_TEST(a_longer_route_is_not_taken_for_a_slower_link)
{
    Link link = {0};

    open_link(&link, 2000, 30, 0, 0);
    run_for(&link, 3000);
    link.round_trip_ms = 200;
    run_for(&link, 3000);
    run_for(&link, 2000);
    ck_assert_int_ge(usage_percent(&link, 2000), 75);
    ck_assert_int_ge(link.pacer.round_trip, MILLISECONDS(180));
}
END_TEST

START_TEST(a_shorter_route_is_not_taken_for_a_faster_link)
{
    Link link = {0};

    open_link(&link, 1000, 300, 0, 0);
    run_for(&link, 3000);
    link.round_trip_ms = 80;
    run_for(&link, 4000);
    ck_assert_int_lt(link.worst_queue, MILLISECONDS(120));
}
END_TEST

START_TEST(a_terminal_that_stops_reading_is_sent_almost_nothing)
{
    Link link = {0};

    open_link(&link, 10000, 30, 0, 0);
    run_for(&link, 3000);
    link.frozen_until = link.now + 10 * SECOND;
    run_for(&link, 10000);
    ck_assert_int_le(link.frames, 4);
    run_for(&link, 1000);
    ck_assert_int_ge(usage_percent(&link, 1000), 70);
}
END_TEST

static const struct {
    bool mute, behind_multiplexer;
    int max_kbit, expected_kbit;
} caps[] = {
    {.mute = true, .expected_kbit = 1000},
    {.mute = true, .max_kbit = 300, .expected_kbit = 300},
    {.max_kbit = 300, .expected_kbit = 300},
    {.behind_multiplexer = true, .expected_kbit = 700},
    {.behind_multiplexer = true, .max_kbit = 4000, .expected_kbit = 4000},
};

START_TEST(a_cap_holds_where_receipts_say_nothing_or_the_player_sets_one)
{
    Link link = {0};

    open_link(&link, 100000, 1, 0, caps[_i].max_kbit);
    link.mute = caps[_i].mute;
    if (caps[_i].behind_multiplexer)
        pacer_set_fixed_rate(&link.pacer, 700);
    run_for(&link, 2000);
    run_for(&link, 10000);

    const int64_t kbit = link.bytes * 8 / 10000;
    ck_assert_int_le(kbit, caps[_i].expected_kbit);
    ck_assert_int_ge(kbit, caps[_i].expected_kbit * 3 / 4);
}
END_TEST

START_TEST(the_frame_rate_can_be_limited)
{
    Link link = {0};

    open_link(&link, 10000, 10, 0, 0);
    pacer_init(&link.pacer, options_for(0, 10), 0);
    link.sent = 0;

    transmit(&link, 0);
    run_for(&link, 1000);
    run_for(&link, 5000);
    ck_assert_int_le(link.frames, 51);
    ck_assert_int_ge(link.frames, 45);
}
END_TEST

START_TEST(receipts_that_a_busy_machine_makes_late_do_not_slow_the_link)
{
    enum { UNREPORTED, WOKEN_LATE_ON_A_SLOW_LINK, WOKEN_LATE, READ_LATE };
    const Micros delay = MILLISECONDS(200);
    Pacer pacer;

    pacer_init(&pacer, options_for(0, 50), 0);
    pacer_record_sent(&pacer, 0, 0);
    pacer_record_receipt(&pacer, 0, MILLISECONDS(30));
    if (_i != WOKEN_LATE_ON_A_SLOW_LINK) {
        pacer_record_sent(&pacer, 5000, MILLISECONDS(100));
        pacer_record_receipt(&pacer, 1, MILLISECONDS(134));
    }

    const double before = pacer.rate;
    for (Micros now = SECOND; now < 3 * SECOND; now += delay) {
        const int tag = pacer_next_tag(&pacer);

        pacer_record_sent(&pacer, 500, now);
        pacer_set_read_delay(&pacer, _i == READ_LATE ? delay : 0);
        pacer_note_oversleeping(
            &pacer, _i == WOKEN_LATE || _i == WOKEN_LATE_ON_A_SLOW_LINK ? MILLISECONDS(20) : 0,
            now);
        pacer_record_receipt(&pacer, tag, now + delay);
    }
    ck_assert((pacer.rate >= before) == (_i >= WOKEN_LATE));
}
END_TEST

TEST_SUITE("frame_pacer", cases)
{
    tcase_add_loop_test(cases, receipts_that_a_busy_machine_makes_late_do_not_slow_the_link, 0, 4);
    ADD_FOR_EACH(cases, it_finds_the_rate_within_two_seconds_and_builds_no_queue, links);
    tcase_add_test(cases, it_starts_cautiously);
    ADD_FOR_EACH(cases, it_follows_a_drop_to_a_tenth_and_the_recovery_within_two_seconds,
                 fast_links);
    ADD_FOR_EACH(cases, jitter_does_not_shake_the_budget, jitters);
    tcase_add_test(cases, a_longer_route_is_not_taken_for_a_slower_link);
    tcase_add_test(cases, a_shorter_route_is_not_taken_for_a_faster_link);
    tcase_add_test(cases, a_terminal_that_stops_reading_is_sent_almost_nothing);
    ADD_FOR_EACH(cases, a_cap_holds_where_receipts_say_nothing_or_the_player_sets_one, caps);
    tcase_add_test(cases, the_frame_rate_can_be_limited);
}
