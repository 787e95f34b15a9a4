/* What a host, a save and a recording must not give away, tried in the real program. */
#include "support/fixture.h"
#include "support/runner.h"
#include "terminal/host_fixture.h"
#include "terminal/program_run.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define HOLD_W "\033[119u"
/* In it Ada has a level called secret, and has published one called open. Each has a score. */
static void set_up_club(void)
{
    host_fixture_set_up();
    host_fixture_copy_released("0.2.0/club", "game");
}

static bool any_file_holds(const char *pattern, const char *text)
{
    bool is_found = false;
    glob_t found;
    FileData data;
    Error error;

    ck_assert_int_eq(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        ck_assert(file_read(&data, found.gl_pathv[i], 1, &error));
        is_found |= memmem(data.bytes, data.size, text, strlen(text)) != NULL;
        free(data.bytes);
    }
    globfree(&found);
    return is_found;
}

START_TEST(a_level_that_is_not_published_reaches_nobody_while_it_is_played_or_after)
{
    Terminal ada;
    Terminal bob;

    host_fixture_set_up();
    host_fixture_visit(&ada, AS_ADA, "--name=Ada");
    driver_click(&ada, "Level editor");
    driver_click(&ada, "New level");
    driver_type(&ada, "diary\r", "diary.map");
    driver_type(&ada, "q", "Best scores");
    driver_click(&ada, "Level editor");
    driver_click(&ada, "Play a level");
    driver_wait_for(&ada, "PLAY A LEVEL");
    driver_type(&ada, "\r", "Health");
    AWAIT(&ada, any_file_holds("game/playing/*", "activity=playing"));
    ASSERT_CONTAINS(run_program_output("--hosted=game --who"), "\tAda\tprivate\t\t0\t\trefused\n");

    host_fixture_visit(&bob, AS_BOB, NULL);
    driver_click(&bob, "Watch");
    driver_wait_for(&bob, "allows no watchers");
    driver_type(&ada, HOLD_W, "FLOOR CLEARED");
    driver_quit(&ada);
    driver_quit(&bob);
    ck_assert(!file_exists("game/scores.log") && !file_exists("game/recordings"));
}
END_TEST

static const char *const since_deleted[] = {"game/recordings/1154a160efc9366a.rec",
                                            "game/players/52ded52176c994a1/levels/secret.map"};

START_TEST(a_score_that_0_2_0_logged_on_an_unpublished_level_is_shown_to_its_author_alone)
{
    Terminal terminal;

    set_up_club();
    unlink(since_deleted[_i]);

    const char *scores = run_program_output("--hosted=game --scores");
    ASSERT_LACKS(scores, "secret");
    ASSERT_CONTAINS(scores, "level-open");
    run_program_output("--hosted=game --admin publishing off");
    host_fixture_visit(&terminal, AS_BOB, NULL);
    driver_click(&terminal, "Best scores");
    driver_wait_for(&terminal, "Clear a floor to have a score");
    driver_quit(&terminal);
    host_fixture_visit(&terminal, AS_ADA, NULL);
    driver_click(&terminal, "Best scores");
    driver_wait_for(&terminal, "The level open");
    driver_type(&terminal, "\033[C", "The level secret");
    driver_quit(&terminal);
}
END_TEST

static const char *const withdrawals[] = {"publishing off", "ban lamp-52de",
                                          "unpublish lamp-52de open"};

START_TEST(a_level_that_is_withdrawn_leaves_the_menu_the_boards_and_the_list_of_games)
{
    char words[PATH_CAPACITY];
    Terminal bob;

    set_up_club();
    host_fixture_visit(&bob, AS_BOB, NULL);
    driver_click(&bob, "Other levels");
    driver_click(&bob, "by lamp-");
    AWAIT(&bob, any_file_holds("game/playing/*", "level-open"));
    path_format(words, "--hosted=game --admin %s", withdrawals[_i]);
    run_program_output(words);
    ASSERT_LACKS(run_program_output("--hosted=game --scores"), "open");
    AWAIT(&bob, !any_file_holds("game/playing/*", "open"));
    driver_quit(&bob);

    host_fixture_visit(&bob, AS_BOB, NULL);
    driver_click(&bob, "Other levels");
    driver_wait_for(&bob, "tower");
    ck_assert(!driver_sees(&bob, "by lamp-"));
    driver_quit(&bob);
}
END_TEST

START_TEST(a_muted_key_can_neither_publish_nor_change_its_name)
{
    Terminal ada;

    set_up_club();
    run_program_output("--hosted=game --admin mute lamp-52de");
    host_fixture_visit(&ada, AS_ADA, NULL);
    driver_click(&ada, "Play together");
    driver_click(&ada, "Your name");
    driver_type(&ada, " is rude\r", "your name stays");
    driver_quit(&ada);

    host_fixture_visit(&ada, AS_ADA, NULL);
    driver_click(&ada, "Level editor");
    driver_wait_for(&ada, "YOUR LEVELS");
    driver_click(&ada, "  secret  ");
    driver_wait_for(&ada, "secret.map");
    driver_type(&ada, "?", "Publish");
    driver_click(&ada, "Publish");
    driver_wait_for(&ada, "you cannot publish");
    driver_quit(&ada);
    ck_assert(!file_exists("game/published/secret.52ded52176c994a1.map"));
}
END_TEST

/* The released save is from a directory that stood elsewhere, and this one then moves again. */
START_TEST(an_episode_goes_on_after_its_hosts_directory_has_moved)
{
    char here[PATH_CAPACITY];
    Terminal bob;

    host_fixture_set_up();
    host_fixture_copy_released("0.2.0/club", "before");
    unlink("before/players/03a2e406892994cb/autosave-1");
    terminal_start(&bob,
                   (TerminalSetup){.arguments = {"--hosted=before", "--continue", "--record=a.rec"},
                                   .environment = {AS_BOB}});
    driver_wait_for(&bob, "PAUSED");
    driver_quit(&bob);
    ck_assert_ptr_nonnull(getcwd(here, sizeof here));
    ck_assert(any_file_holds("before/players/03a2*/autosave-2", "\"$shared/levels/tower\""));
    ck_assert(!any_file_holds("a.rec", "/club") && !any_file_holds("a.rec", here));
    ASSERT_CONTAINS(run_program_output("--replay=a.rec --headless"), "score=100 ");

    ck_assert_int_eq(rename("before", "game"), 0);
    host_fixture_visit(&bob, AS_BOB, NULL);
    driver_type(&bob, "\r", "PAUSED");
    driver_type(&bob, "p" HOLD_W, "FLOOR CLEARED");
    driver_type(&bob, "\033[119;1:3u\r", " Top ");
    driver_quit(&bob);
}
END_TEST

START_TEST(a_recording_holds_no_path_and_still_shows_its_maker_the_levels_own_art)
{
    char here[PATH_CAPACITY];

    mkdir("mine", 0700);
    fixture_write("mine/a.map", "wall = own\nx = exit\ngrid\n>..x\n");
    fixture_write("mine/own.xpm", "\"2 1 2 1\", \"a c #F00000\", \"b c #0000F0\", \"ab\"");
    run_program_output("--autoplay --headless --record=a.rec mine/a.map");
    ck_assert_ptr_nonnull(getcwd(here, sizeof here));
    ck_assert(!any_file_holds("a.rec", path_base_name(here)) && !any_file_holds("a.rec", "mine"));

    run_program_output("--replay=a.rec --cast=own.cast");
    ck_assert_int_eq(rename("dimhall", "another-account"), 0);
    run_program_output("--replay=a.rec --cast=friend.cast");
    ck_assert(strcmp(fixture_read("own.cast"), fixture_read("friend.cast")) != 0);
}
END_TEST

START_TEST(the_recipe_for_sshd_shuts_what_an_older_one_would_leave_open)
{
    char path[PATH_CAPACITY];

    path_format(path, "%s/src/packaging/sshd-dimhall.conf.in", getenv("DIMHALL_SOURCE"));

    const char *block = strstr(fixture_read(path), "\nMatch User play");
    ASSERT_CONTAINS(block, "\n    X11Forwarding no\n");
    ASSERT_CONTAINS(block, "\n    AllowAgentForwarding no\n");
}
END_TEST

START_TEST(a_level_that_was_withdrawn_while_it_was_listed_cannot_be_begun)
{
    char words[PATH_CAPACITY];
    Terminal bob;

    set_up_club();
    host_fixture_visit(&bob, AS_BOB, NULL);
    driver_click(&bob, "Other levels");
    driver_wait_for(&bob, "by lamp-");
    path_format(words, "--hosted=game --admin %s", withdrawals[_i]);
    run_program_output(words);
    driver_click(&bob, "by lamp-");
    driver_wait_for(&bob, "no longer on offer");
    driver_quit(&bob);
}
END_TEST

START_TEST(a_level_stays_withdrawn_when_another_takes_its_name)
{
    Terminal bob;

    set_up_club();
    unlink("game/scores.log");
    host_fixture_visit(&bob, AS_BOB, NULL);
    driver_click(&bob, "Other levels");
    driver_click(&bob, "by lamp-");
    driver_wait_for(&bob, "Health");
    driver_type(&bob, HOLD_W, "FLOOR CLEARED");
    driver_quit(&bob);
    ASSERT_CONTAINS(run_program_output("--hosted=game --scores"), "level-open");
    fixture_write("game/published/open.52ded52176c994a1.map", "#####\n#>..E\n#...#\n#####\n");
    ASSERT_LACKS(run_program_output("--hosted=game --scores"), "open");
}
END_TEST

TEST_SUITE("privacy", cases)
{
    tcase_add_test(cases, a_level_that_is_not_published_reaches_nobody_while_it_is_played_or_after);
    ADD_FOR_EACH(cases,
                 a_score_that_0_2_0_logged_on_an_unpublished_level_is_shown_to_its_author_alone,
                 since_deleted);
    ADD_FOR_EACH(cases, a_level_that_is_withdrawn_leaves_the_menu_the_boards_and_the_list_of_games,
                 withdrawals);
    tcase_add_test(cases, a_muted_key_can_neither_publish_nor_change_its_name);
    tcase_add_test(cases, an_episode_goes_on_after_its_hosts_directory_has_moved);
    tcase_add_test(cases, a_recording_holds_no_path_and_still_shows_its_maker_the_levels_own_art);
    tcase_add_test(cases, the_recipe_for_sshd_shuts_what_an_older_one_would_leave_open);
    ADD_FOR_EACH(cases, a_level_that_was_withdrawn_while_it_was_listed_cannot_be_begun,
                 withdrawals);
    tcase_add_test(cases, a_level_stays_withdrawn_when_another_takes_its_name);
}
