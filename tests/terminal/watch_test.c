/* Watching the games of other processes. */
#include "support/fixture.h"
#include "support/runner.h"
#include "terminal/game_driver.h"
#include "terminal/program_run.h"

#include <signal.h>

static void play_alone(Terminal *terminal, const char *name, const char *option)
{
    driver_start_in_empty_level(terminal, (TerminalSetup){.arguments = {name, option}});
}

static void wait_until_listed(Terminal *terminal, const char *text)
{
    AWAIT(terminal, strstr(run_program_output("--who"), text) != NULL);
}

/* Two terminals must both be read, or the player's would stall and pause its game. */
static void wait_on_both(Terminal *waiting, Terminal *other, const char *text)
{
    AWAIT(waiting, (terminal_step(other), driver_sees(waiting, text)));
}

START_TEST(a_watcher_sees_the_game_at_their_own_size_is_counted_and_cannot_act)
{
    Terminal ada;
    Terminal watcher;

    play_alone(&ada, "--name=Ada", NULL);
    driver_show_position(&ada);
    wait_until_listed(&ada, "\tAda\tlevel-keep.map\t");
    terminal_start(
        &watcher,
        (TerminalSetup){.arguments = {"--watch=ada", "--look=ascii"}, .cols = 100, .rows = 30});
    wait_on_both(&watcher, &ada, "WATCHING  Ada");
    wait_on_both(&ada, &watcher, "1 watching");
    terminal_send(&watcher, "\033[32u\033[32;1:3u");
    terminal_send(&ada, "\033[49u\033[49;1:3u");
    wait_on_both(&watcher, &ada, "Shot  8 Pole");
    ck_assert(driver_sees(&ada, "Shot  8"));

    kill(watcher.program, SIGKILL);
    driver_wait_until_gone(&ada, "watching");
    terminal_end(&watcher);
    terminal_end(&ada);
}
END_TEST

START_TEST(a_watcher_goes_from_a_solo_game_to_a_room_and_is_told_when_it_ends)
{
    Terminal ada;
    Terminal bob;
    Terminal watcher;

    terminal_start(&watcher, (TerminalSetup){.arguments = {"--mouse"}});
    driver_click(&watcher, "Watch");
    driver_wait_for(&watcher, "Nobody else");
    play_alone(&ada, "--name=Ada", NULL);
    play_alone(&bob, "--name=Bob", "--join");
    wait_on_both(&watcher, &bob, "co-op, ");
    driver_click(&watcher, "Ada");
    wait_on_both(&watcher, &bob, "WATCHING  Ada");
    terminal_send(&watcher, "\033[C\033[1;1:3C");
    wait_on_both(&watcher, &bob, "WATCHING  Bob co-op");
    wait_on_both(&bob, &watcher, "1 watching");
    terminal_end(&bob);
    driver_wait_for(&watcher, "The game of Bob can no longer be watched");
    terminal_end(&ada);
    terminal_end(&watcher);
}
END_TEST

START_TEST(a_setting_refuses_watchers_and_a_killed_game_is_not_listed)
{
    Terminal ada;

    play_alone(&ada, "--name=Ada", "--watchers=off");
    wait_until_listed(&ada, "\trefused\n");

    Result result = run_program("--watch=Ada");
    ck_assert_int_eq(result.status, 1);
    ck_assert_str_eq(result.err.bytes, "dimhall: Ada does not allow watchers\n");
    result_free(&result);
    kill(ada.program, SIGKILL);
    AWAIT(&ada, ada.ended);
    ck_assert_ptr_null(strstr(run_program_output("--who"), "Ada"));
    terminal_end(&ada);
}
END_TEST

START_TEST(a_private_game_cannot_be_watched_from_the_board_while_it_goes_on)
{
    Terminal ada;
    Terminal other;

    terminal_start(&ada, (TerminalSetup){.arguments = {"--daily", "--name=Ada", "--watchers=off"}});
    driver_wait_for(&ada, "DAILY DESCENT");
    driver_type(&ada, "\r", " quit");
    wait_until_listed(&ada, "\trefused\n");
    terminal_start(&other, (TerminalSetup){.arguments = {"--mouse"}});
    driver_click(&other, "Best scores");
    driver_click(&other, "Ada");
    driver_wait_for(&other, "allows no watchers");
    terminal_end(&other);
    terminal_end(&ada);
}
END_TEST

TEST_SUITE("watch", cases)
{
    tcase_add_test(cases, a_watcher_sees_the_game_at_their_own_size_is_counted_and_cannot_act);
    tcase_add_test(cases, a_watcher_goes_from_a_solo_game_to_a_room_and_is_told_when_it_ends);
    tcase_add_test(cases, a_setting_refuses_watchers_and_a_killed_game_is_not_listed);
    tcase_add_test(cases, a_private_game_cannot_be_watched_from_the_board_while_it_goes_on);
}
