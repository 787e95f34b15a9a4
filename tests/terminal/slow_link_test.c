/* The program behind a slow or stalled link. How fast it is belongs to the benchmark. */
#include "support/fixture.h"
#include "support/runner.h"
#include "terminal/back_ends.h"
#include "terminal/game_driver.h"
#include "terminal/processes.h"

#include "audio/pcm.h"

enum { COLS = 80, ROWS = 24 };

static const Profile profiles[] = {PROFILE_MODERN, PROFILE_MUTE};

/* The music is made as the game runs, so it counts the game's own time, and not a stall's. */
static void wait_for_music(Terminal *terminal, Micros duration)
{
    const off_t wanted = driver_sound_bytes() + pcm_frames(duration) * PCM_FRAME_BYTES;

    AWAIT(terminal, driver_sound_bytes() >= wanted);
    terminal_step(terminal);
}

START_TEST(standing_still_writes_nothing)
{
    Terminal terminal;

    driver_start_in_empty_level(
        &terminal,
        (TerminalSetup){.arguments = {SOUND_TO_FILE, "--sound=on"}, .profile = profiles[_i]});
    driver_wait_until_still(&terminal);

    /* With ncurses, the query after the last frame comes in a write of its own. */
    AWAIT(&terminal, process_is_asleep(terminal.program));
    terminal_step(&terminal);

    const int64_t before = terminal.bytes_written;
    wait_for_music(&terminal, SECOND);
    ck_assert_int_eq(terminal.bytes_written, before);
    terminal_end(&terminal);
}
END_TEST

/* The first row has the link's figures, which differ. */
static bool same_picture(const Terminal *one, const Terminal *other)
{
    for (int i = COLS; i < COLS * ROWS; i++) {
        if (emulator_halves(&one->emulator, i % COLS, i / COLS) !=
            emulator_halves(&other->emulator, i % COLS, i / COLS))
            return false;
    }
    return true;
}

START_TEST(a_slow_link_refines_to_the_same_picture_as_a_fast_one)
{
    Terminal fast;
    Terminal slow;

    driver_start_in_empty_level(
        &fast, (TerminalSetup){.arguments = {"--at=9.5,14.5,-15"}, .profile = PROFILE_PLAIN});
    driver_wait_until_still(&fast);
    driver_start_in_empty_level(&slow, (TerminalSetup){.arguments = {"--at=9.5,14.5,-15"},
                                                       .profile = PROFILE_PLAIN,
                                                       .kbit = 200,
                                                       .round_trip_ms = 50});

    /* Two half turns, each after a map that changes every cell. */
    for (int turn = 0; turn < 2; turn++) {
        driver_wait_until_still(&slow);
        driver_type(&slow, "\t", "Click: go");
        driver_type(&slow, "\tx", turn == 0 ? " 165 deg" : " 345 deg");
    }
    AWAIT(&slow, same_picture(&slow, &fast));
    driver_wait_until_still(&slow);
    ck_assert(same_picture(&slow, &fast));
    terminal_end(&slow);
    terminal_end(&fast);
}
END_TEST

START_TEST(a_slow_link_lowers_the_quality_and_a_recovered_one_raises_it)
{
    Terminal terminal;

    driver_start_in_empty_level(&terminal, (TerminalSetup){.kbit = 56, .round_trip_ms = 20});
    driver_type(&terminal, "i\033[C", "rough");
    terminal.setup.kbit = 0;
    AWAIT(&terminal, driver_sees(&terminal, "ms  loss") && !driver_sees(&terminal, " 0 fps"));
    terminal_end(&terminal);
}
END_TEST

START_TEST(frames_do_not_pile_up_for_a_terminal_that_stops_reading)
{
    Terminal terminal;

    driver_start_in_empty_level(&terminal, (TerminalSetup){0});
    driver_type(&terminal, "\033[C", " S ");
    terminal_hold_answers(&terminal);
    driver_wait_for_repeated_query(&terminal);

    const int64_t before = terminal.bytes_written;
    driver_wait_for_repeated_query(&terminal);
    ck_assert_int_lt(terminal.bytes_written - before, COLS);

    /* The frames stopped while the player still turned, and not because the game gave up. */
    ck_assert(!driver_sees(&terminal, "PAUSED"));
    terminal_release_answers(&terminal);
    driver_type(&terminal, "p", "PAUSED");
    terminal_end(&terminal);
}
END_TEST

START_TEST(lost_receipts_do_not_freeze_the_game)
{
    Terminal terminal;

    driver_start_in_empty_level(&terminal, (TerminalSetup){.profile = PROFILE_PLAIN});
    driver_wait_until_still(&terminal);
    terminal.emulator.profile = PROFILE_MUTE;
    driver_type(&terminal, "p", "PAUSED");
    driver_wait_for_repeated_query(&terminal);
    terminal.emulator.profile = PROFILE_PLAIN;
    driver_type(&terminal, "?", "KEYS");
    terminal_end(&terminal);
}
END_TEST

START_TEST(a_terminal_that_stops_answering_pauses_the_game_and_is_still_drawn_on)
{
    Terminal terminal;

    driver_start_in_empty_level(&terminal, (TerminalSetup){.profile = PROFILE_PLAIN});
    driver_wait_until_still(&terminal);
    terminal.emulator.profile = PROFILE_MUTE;
    driver_type(&terminal, "\033[C", "PAUSED");
    driver_type(&terminal, "?", "KEYS");
    terminal.emulator.profile = PROFILE_PLAIN;
    terminal_send(&terminal, "?p");
    driver_wait_until_gone(&terminal, "KEYS");
    driver_wait_until_gone(&terminal, "PAUSED");
    driver_wait_until_still(&terminal);
    terminal_end(&terminal);
}
END_TEST

/* A slow machine can only write less, so this is no test of speed. */
START_TEST(max_rate_holds_from_the_first_byte)
{
    enum { BYTES_PER_SECOND = 100 * 125, ENOUGH_BYTES = 20000 };
    const Micros start = clock_now();
    Terminal terminal;

    driver_start_in_empty_level(
        &terminal, (TerminalSetup){.arguments = {"--max-rate=100"}, .cols = 160, .rows = 48});
    terminal_send(&terminal, "\033[C");
    AWAIT(&terminal, terminal.bytes_written > ENOUGH_BYTES);
    ck_assert_int_le(terminal.bytes_written,
                     (clock_now() - start) * BYTES_PER_SECOND / SECOND * 11 / 10);
    terminal_end(&terminal);
}
END_TEST

START_TEST(answers_that_come_after_the_first_frame_still_count)
{
    Terminal terminal;

    driver_start_in_empty_level(&terminal, (TerminalSetup){.round_trip_ms = 900});
    AWAIT(&terminal,
          emulator_count_recoloured(&terminal.emulator) > 10 && terminal.emulator.frames > 0);
    terminal_end(&terminal);
}
END_TEST

TEST_SUITE_ON_BOTH_BACK_ENDS("slow_link", cases)
{
    tcase_add_test(cases, a_terminal_that_stops_answering_pauses_the_game_and_is_still_drawn_on);
    ADD_FOR_EACH(cases, standing_still_writes_nothing, profiles);
    tcase_add_test(cases, a_slow_link_refines_to_the_same_picture_as_a_fast_one);
    tcase_add_test(cases, a_slow_link_lowers_the_quality_and_a_recovered_one_raises_it);
    tcase_add_test(cases, frames_do_not_pile_up_for_a_terminal_that_stops_reading);
    tcase_add_test(cases, lost_receipts_do_not_freeze_the_game);
    tcase_add_test(cases, max_rate_holds_from_the_first_byte);
    tcase_add_test(cases, answers_that_come_after_the_first_frame_still_count);
}
