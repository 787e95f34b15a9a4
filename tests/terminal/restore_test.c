/* However the game ends or stops, the terminal is as it was found. */
#include "support/fixture.h"
#include "support/runner.h"
#include "support/wait_status.h"
#include "terminal/back_ends.h"
#include "terminal/game_driver.h"

#include <signal.h>
#include <sys/resource.h>

/* prlimit is Linux's. Under ASan, a failed allocation ends in the sanitizer's own report. */
#ifndef __has_feature
#define HAS_ASAN_FEATURE 0
#else
#define HAS_ASAN_FEATURE __has_feature(address_sanitizer)
#endif
#if defined __linux__ && !defined __SANITIZE_ADDRESS__ && !HAS_ASAN_FEATURE
#define CAN_LIMIT_MEMORY
#endif

static const struct {
    const char *keys;
    int signal;
} endings[] = {
    {.keys = "qy"},         {.keys = "\003"},
    {.keys = "\033[99;5u"}, {.keys = "\033[67;46;3;1;8;1_"},
    {.signal = SIGTERM},    {.signal = SIGINT},
    {.signal = SIGHUP},     {.signal = SIGQUIT},
    {.signal = SIGSEGV},    {.signal = SIGABRT},
};

static void start_turning(Terminal *terminal, int round_trip_ms)
{
    driver_start_in_empty_level(
        terminal, (TerminalSetup){.arguments = {"--mouse"}, .round_trip_ms = round_trip_ms});
    driver_type(terminal, "\033[C", " SE ");
    ck_assert_str_ne(emulator_left_changed(&terminal->emulator), "");
}

START_TEST(every_ending_restores_the_terminal)
{
    Terminal terminal;

    start_turning(&terminal, 0);
    if (endings[_i].keys != NULL)
        terminal_send(&terminal, endings[_i].keys);
    else
        kill(terminal.program, endings[_i].signal);

    const int status = driver_wait_for_exit(&terminal);
    ck_assert_int_eq(status != 0 ? wait_status_signal(status) : 0, endings[_i].signal);
    driver_assert_restored(&terminal);
    terminal_end(&terminal);
}
END_TEST

/* 0 stands for Ctrl-C. */
static const int late_signals[] = {0, SIGTERM, SIGSEGV};

/* Anything that arrived after the settings were restored would be echoed onto the screen. */
START_TEST(nothing_late_reaches_the_shell)
{
    Terminal terminal;

    start_turning(&terminal, 300);
    if (late_signals[_i] == 0)
        terminal_send(&terminal, "\033[99;5u");
    else
        kill(terminal.program, late_signals[_i]);
    while (terminal.emulator.key_pushes > 0) {
        terminal_send(&terminal, "\033[99;5:3u");
        terminal_pump(&terminal);
    }
    driver_wait_for_exit(&terminal);
    driver_assert_restored(&terminal);
    terminal_end(&terminal);
}
END_TEST

START_TEST(quitting_before_the_probe_is_answered_leaks_nothing)
{
    Terminal terminal;

    terminal_start(&terminal, (TerminalSetup){.round_trip_ms = 300});
    AWAIT(&terminal, terminal.bytes_written > 0);
    kill(terminal.program, SIGTERM);
    driver_wait_for_exit(&terminal);
    driver_assert_restored(&terminal);
    terminal_end(&terminal);
}
END_TEST

#ifdef CAN_LIMIT_MEMORY
START_TEST(running_out_of_memory_leaves_its_message_on_the_normal_screen)
{
    static const char erase_message[] = "\033[A\033[2K";
    const struct rlimit no_more = {.rlim_cur = 0, .rlim_max = 0};
    Terminal terminal;

    start_turning(&terminal, 0);
    ck_assert_int_eq(prlimit(terminal.program, RLIMIT_AS, &no_more, NULL), 0);
    terminal_resize(&terminal, 1000, 500);

    const int status = driver_wait_for_exit(&terminal);
    ck_assert_int_eq(wait_status_exit_code(status), 1);
    ASSERT_CONTAINS(emulator_text(&terminal.emulator), "dimhall: out of memory");

    /* Apart from that one line, all is as after any other ending. */
    emulator_feed(&terminal.emulator, erase_message, strlen(erase_message));
    driver_assert_restored(&terminal);
    terminal_end(&terminal);
}
END_TEST
#endif

/* Ctrl-Z as a byte and in the kitty protocol. NULL stands for SIGTSTP. */
static const char *const suspend_keys[] = {"\032", "\033[122;5u", NULL};

START_TEST(suspending_restores_the_terminal_and_fg_resumes_where_it_was)
{
    Terminal terminal;

    driver_start_in_empty_level(&terminal, (TerminalSetup){.arguments = {"--mouse"}});
    driver_show_position(&terminal);
    terminal_send(&terminal, "\033[119u");
    driver_wait_until_gone(&terminal, " 4.5,14.5");
    if (suspend_keys[_i] != NULL)
        terminal_send(&terminal, suspend_keys[_i]);
    else
        kill(terminal.program, SIGTSTP);
    AWAIT(&terminal, terminal.stopped && terminal_is_drained(&terminal));
    driver_assert_restored(&terminal);

    /* The player stops long before the far wall, so the walk key was released. */
    terminal_continue(&terminal);
    driver_wait_for(&terminal, " quit");
    driver_wait_until_still(&terminal);
    ck_assert(!driver_sees(&terminal, " 29.9,"));
    ck_assert(terminal.emulator.key_pushes == 1 && terminal.emulator.modes[1003] &&
              emulator_count_recoloured(&terminal.emulator) > 10);
    terminal_end(&terminal);
}
END_TEST

START_TEST(a_suspended_game_can_be_killed)
{
    Terminal terminal;

    driver_start_in_empty_level(&terminal, (TerminalSetup){0});
    terminal_send(&terminal, "\032");
    AWAIT(&terminal, terminal.stopped);

    const int64_t before = terminal.bytes_written;
    kill(terminal.program, SIGTERM);
    terminal_continue(&terminal);
    ck_assert_int_eq(wait_status_signal(driver_wait_for_exit(&terminal)), SIGTERM);
    ck_assert_int_eq(terminal.bytes_written, before);
    terminal_end(&terminal);
}
END_TEST

static const bool ignores_hangup[] = {false, true};

START_TEST(a_dropped_connection_ends_the_game)
{
    Terminal terminal;

    driver_start_in_empty_level(&terminal, (TerminalSetup){.ignores_hangup = ignores_hangup[_i]});
    driver_wait_until_still(&terminal);
    terminal_hang_up(&terminal);
    ck_assert_int_ne(driver_wait_for_exit(&terminal), 0);
    terminal_end(&terminal);
}
END_TEST

START_TEST(ctrl_l_repaints)
{
    static const char graffiti[] = "\033[5;5Hgraffiti";
    Terminal terminal;

    driver_start_in_empty_level(&terminal, (TerminalSetup){0});
    driver_wait_until_still(&terminal);
    emulator_feed(&terminal.emulator, graffiti, strlen(graffiti));
    ck_assert(driver_sees(&terminal, "graffiti"));
    terminal_send(&terminal, "\014");
    AWAIT(&terminal, !driver_sees(&terminal, "graffiti") && driver_sees(&terminal, " quit"));
    terminal_end(&terminal);
}
END_TEST

TEST_SUITE_ON_BOTH_BACK_ENDS("restore", cases)
{
    ADD_FOR_EACH(cases, every_ending_restores_the_terminal, endings);
    ADD_FOR_EACH(cases, nothing_late_reaches_the_shell, late_signals);
    tcase_add_test(cases, quitting_before_the_probe_is_answered_leaks_nothing);
    ADD_FOR_EACH(cases, suspending_restores_the_terminal_and_fg_resumes_where_it_was, suspend_keys);
    ADD_FOR_EACH(cases, a_dropped_connection_ends_the_game, ignores_hangup);
    tcase_add_test(cases, a_suspended_game_can_be_killed);
    tcase_add_test(cases, ctrl_l_repaints);
#ifdef CAN_LIMIT_MEMORY
    tcase_add_test(cases, running_out_of_memory_leaves_its_message_on_the_normal_screen);
#else
    runner_skip("running out of memory", "Linux, and a build without ASan");
#endif
}
