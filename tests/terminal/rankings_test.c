/* The ways in which a run could be ranked wrongly, each tried in the real program. */
#include "support/fixture.h"
#include "support/runner.h"
#include "terminal/host_fixture.h"
#include "terminal/program_run.h"

#include "base/safe_file.h"
#include "campaign/save_file.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define HOLD_W "\033[119u"

static int count_in(const char *text, const char *part)
{
    int count = 0;

    for (const char *at = strstr(text, part); at != NULL; at = strstr(at + 1, part))
        count++;
    return count;
}

static void win(const char *level, const char *option)
{
    Terminal terminal;

    driver_start(&terminal, (TerminalSetup){.arguments = {"--name=Ada", option}, .level = level});
    driver_type(&terminal, HOLD_W, "FLOOR CLEARED");
    driver_quit(&terminal);
}

START_TEST(a_board_is_for_what_was_played_whatever_its_file_is_called)
{
    mkdir("dimhall", 0700);
    fixture_write("dimhall/scores.log",
                  "version=2\tboard=level-maze.txt\tname=Old\tscore=5\tfloor=1\n");
    win(fixture_write("maze.txt", "#####\n#S E#\n#####\n"), NULL);
    win(fixture_write("maze.txt", "######\n#S  E#\n######\n"), NULL);
    win(fixture_write("copy.txt", "A title\r\n\r\n######\r\n#S  E#\r\n######\r\n"), NULL);

    const char *scores = run_program_output("--scores=level-maze.txt");
    ck_assert_int_eq(count_in(scores, "\nlevel-maze.txt\t1\tAda\t"), 2);
    ck_assert_int_eq(count_in(scores, "\nlevel-maze.txt\t2\tAda\t"), 1);
    ASSERT_CONTAINS(scores, "\nlevel-maze.txt\t1\tOld\t");
}
END_TEST

START_TEST(an_episode_gets_a_new_board_when_any_of_its_floors_changes)
{
    mkdir("d", 0700);
    fixture_write("d/1.map", "c = item coins\ngrid\n>cG\n");
    fixture_write("d/2.map", "grid\n>.G\n");
    win("d", NULL);
    fixture_write("d/2.map", "story = Only words have changed.\ngrid\n>.G\n");
    win("d", NULL);
    fixture_write("d/2.map", "grid\n>..G\n");
    win("d", NULL);
    ck_assert_int_eq(count_in(run_program_output("--scores"), "\nlevel-d\t1\t"), 2);
}
END_TEST

START_TEST(times_are_ranked_by_skill_and_scores_of_0_1_0_by_themselves)
{
    mkdir("dimhall", 0700);
    fixture_write("dimhall/scores.log",
                  "version=2\tid=1\tboard=campaign\tname=Imported\tscore=99999\tresult=won\n"
                  "version=2\tid=2\tboard=campaign\tname=Easy\tscore=9\tskill=1\tfloor=1\tfloor-"
                  "ticks=50\tresult=cleared\n"
                  "version=2\tid=3\tboard=campaign\tname=Hard\tscore=8\tskill=4\tfloor=1\tfloor-"
                  "ticks=90\tresult=cleared\n");

    const char *scores = run_program_output("--scores");
    ASSERT_CONTAINS(scores, "\ncampaign\t1\tEasy\t");
    ASSERT_CONTAINS(scores, "\nfloor-1\t1\tHard\t");
    ASSERT_CONTAINS(scores, "\n0.1.0\t1\tImported\t");
}
END_TEST

static void begin_first_try(Terminal *terminal)
{
    terminal_start(terminal, (TerminalSetup){.arguments = {"--daily", "--name=Ada"}});
    driver_wait_for(terminal, "Your first try");
    ck_assert(!file_exists("dimhall/scores.log"));
    driver_type(terminal, "\r", " quit");
}

START_TEST(the_daily_goes_on_from_where_it_was_killed_and_is_still_the_ranked_try)
{
    Terminal terminal;

    begin_first_try(&terminal);
    driver_type(&terminal, " \033[32;1:3u", "Shot  7");
    terminal_end(&terminal);
    terminal_start(&terminal, (TerminalSetup){.arguments = {"--daily"}});
    driver_wait_for(&terminal, "PAUSED");
    driver_type(&terminal, "p", "Shot  7");
    driver_quit(&terminal);
    ck_assert_int_eq(count_in(fixture_read("dimhall/scores.log"), "ranked=no"), 0);
}
END_TEST

static void end_first_try(void)
{
    Terminal terminal;

    begin_first_try(&terminal);
    driver_quit(&terminal);
    ck_assert_int_eq(unlink("dimhall/autosave-1"), 0);
}

static void assert_one_ranked_try(void)
{
    ck_assert_int_eq(count_in(run_program_output("--scores"), "\ndaily-"), 1);
}

START_TEST(a_descent_that_has_died_never_ranks_again)
{
    Terminal terminal;
    Error error;

    begin_first_try(&terminal);
    driver_quit(&terminal);

    /* The same run, brought to its end, and then its earlier save put back. */
    const char *alive = fixture_read("dimhall/autosave-1");
    Run *run = save_read(fixture_paths(), "dimhall/autosave-1", &error);
    run->game.players[0].inventory.health = 0;
    run->recording = (RecordingMark){0};
    ck_assert(save_write(fixture_paths(), run, "dimhall/autosave-1", &error));
    run_free(run);
    terminal_start(&terminal, (TerminalSetup){.arguments = {"--continue"}});
    driver_wait_for(&terminal, "PAUSED");
    driver_type(&terminal, "p", "YOUR LAMP GOES OUT");
    driver_quit(&terminal);
    fixture_write("dimhall/autosave-1", alive);

    terminal_start(&terminal, (TerminalSetup){.arguments = {"--continue"}});
    driver_wait_for(&terminal, "PAUSED");
    driver_type(&terminal, "p \033[32;1:3u", "Shot  7");
    driver_quit(&terminal);
    ck_assert_int_eq(
        count_in(strstr(fixture_read("dimhall/scores.log"), "result=died"), "ranked=yes"), 1);
}
END_TEST

static const char *const later_tries[][2] = {{"--name=Bob", "--daily"},
                                             {"--name=Ada", "--daily=2026-01-01"}};

START_TEST(a_try_under_another_name_or_on_another_day_is_practice)
{
    Terminal terminal;

    end_first_try();
    terminal_start(&terminal,
                   (TerminalSetup){.arguments = {later_tries[_i][0], later_tries[_i][1]}});
    driver_wait_for(&terminal, "Practice");
    driver_quit(&terminal);
    assert_one_ranked_try();
}
END_TEST

START_TEST(a_try_that_cannot_be_logged_is_practice)
{
    Terminal terminal;
    Error error;

    end_first_try();

    const int lock = safe_file_lock("dimhall/scores", 0, &error);
    terminal_start(&terminal, (TerminalSetup){.arguments = {"--daily", "--name=Ada"}});
    driver_wait_for(&terminal, "was not recorded");
    close(lock);
    driver_type(&terminal, "\r \033[32;1:3u", "Shot  7");
    driver_quit(&terminal);
    assert_one_ranked_try();
}
END_TEST

START_TEST(nothing_uses_up_the_first_try_without_asking)
{
    Terminal terminal;

    terminal_start(&terminal, (TerminalSetup){.arguments = {"--daily", "--floor=3"}});
    driver_wait_for(&terminal, "give up the ranked try");
    driver_type(&terminal, "\r", "Endless descent");
    driver_quit(&terminal);
    begin_first_try(&terminal);
    driver_quit(&terminal);
    assert_one_ranked_try();
}
END_TEST

START_TEST(guests_who_cannot_be_kept_to_one_try_have_a_board_of_their_own)
{
    host_fixture_set_up();
    fixture_write("game/scores.log",
                  "board=daily-2026-01-01\tname=Again\tscore=9\tfloor=9\n"
                  "board=daily-2026-01-01\tname=Ada\tkey=52ded52176c994a1\tscore=1\tfloor=1\n");

    const char *scores = run_program_output("--hosted=game --scores=2026-01-01");
    ASSERT_CONTAINS(scores, "recording\ndaily-2026-01-01\t1\tAda\t");
    ASSERT_CONTAINS(scores, "\tguests-rules-1\t");
}
END_TEST

START_TEST(a_run_keeps_the_legend_that_it_began_with)
{
    Terminal terminal;

    mkdir("d", 0700);
    fixture_write("d/1.txt", "qqqqq\nqzykq\nqqqqq\n");
    fixture_write("d/2.txt", "qqqqqq\nqzyykq\nqqqqqq\n");
    driver_start(&terminal, (TerminalSetup){.arguments = {"--legend=wall=q,floor=y,start=z,exit=k"},
                                            .level = "d"});
    driver_type(&terminal, HOLD_W, "FLOOR CLEARED");
    driver_quit(&terminal);
    terminal_start(&terminal, (TerminalSetup){.arguments = {"--continue"}});
    driver_wait_for(&terminal, "FLOOR CLEARED");
    driver_type(&terminal, "\r", " 2 E ");
    driver_quit(&terminal);
}
END_TEST

START_TEST(a_first_try_that_cannot_be_logged_is_not_begun_and_is_still_to_be_had)
{
    Terminal terminal;
    Error error;

    mkdir("dimhall", 0700);

    const int lock = safe_file_lock("dimhall/scores", 0, &error);
    terminal_start(&terminal, (TerminalSetup){.arguments = {"--daily", "--name=Ada"}});
    driver_wait_for(&terminal, "Begin");
    driver_type(&terminal, "\r", "The daily was not begun");
    close(lock);
    driver_type(&terminal, "\r", "Endless descent");
    driver_quit(&terminal);
    ck_assert(!file_exists("dimhall/autosave-1"));
    end_first_try();
    assert_one_ranked_try();
}
END_TEST

TEST_SUITE("rankings", cases)
{
    tcase_add_test(cases, a_board_is_for_what_was_played_whatever_its_file_is_called);
    tcase_add_test(cases, an_episode_gets_a_new_board_when_any_of_its_floors_changes);
    tcase_add_test(cases, times_are_ranked_by_skill_and_scores_of_0_1_0_by_themselves);
    tcase_add_test(cases, the_daily_goes_on_from_where_it_was_killed_and_is_still_the_ranked_try);
    tcase_add_test(cases, a_descent_that_has_died_never_ranks_again);
    ADD_FOR_EACH(cases, a_try_under_another_name_or_on_another_day_is_practice, later_tries);
    tcase_add_test(cases, a_try_that_cannot_be_logged_is_practice);
    tcase_add_test(cases, nothing_uses_up_the_first_try_without_asking);
    tcase_add_test(cases, guests_who_cannot_be_kept_to_one_try_have_a_board_of_their_own);
    tcase_add_test(cases, a_run_keeps_the_legend_that_it_began_with);
    tcase_add_test(cases, a_first_try_that_cannot_be_logged_is_not_begun_and_is_still_to_be_had);
}
