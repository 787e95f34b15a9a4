/* --hosted, with the test writing the files in which sshd names a visitor's key. */
#include "support/fixture.h"
#include "support/runner.h"
#include "support/wait_status.h"
#include "terminal/host_fixture.h"

#include "host/host_home.h"
#include "terminal/program_run.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/time.h>

static void log_in(Terminal *terminal, const char *auth, const char *option)
{
    terminal_start(terminal,
                   (TerminalSetup){.arguments = {"--hosted=game", "--mouse", option},
                                   .environment = {auth, "DIMHALL_MAPS=/nowhere", "TERM=../x",
                                                   "SSH_ORIGINAL_COMMAND=touch owned"},
                                   .profile = PROFILE_PLAIN});
}

static size_t count_files(const char *pattern)
{
    glob_t found = {0};

    glob(pattern, 0, NULL, &found);

    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static void win_the_hosts_level(Terminal *terminal, const char *auth, const char *name)
{
    terminal_start(terminal, (TerminalSetup){.arguments = {"--hosted=game", "--mouse", name},
                                             .environment = {auth, "TERM=xterm-256color"}});
    driver_click(terminal, "Other levels");
    driver_click(terminal, "purse.map");
    driver_wait_for(terminal, "Health");
    driver_type(terminal, "\033[119u", "FLOOR CLEARED");
    driver_quit(terminal);
}

START_TEST(saves_follow_the_key_and_scores_are_shared)
{
    Terminal terminal;

    host_fixture_set_up();
    mkdir("game/levels", 0700);
    fixture_write("game/levels/purse.map", "dimhall-map 1\nc = item coins\ngrid\n>cG\n");
    win_the_hosts_level(&terminal, "SSH_USER_AUTH=ada", "--name=Ada");
    win_the_hosts_level(&terminal, "SSH_USER_AUTH=guest", NULL);

    terminal_start(&terminal, (TerminalSetup){.arguments = {"--hosted=game"},
                                              .environment = {"SSH_USER_AUTH=ada"}});
    driver_wait_for(&terminal, "purse, 0:0");
    driver_quit(&terminal);

    terminal_start(&terminal, (TerminalSetup){.arguments = {"--hosted=game", "--mouse"},
                                              .environment = {"SSH_USER_AUTH=bob"}});
    driver_wait_for(&terminal, "lamp-");
    ck_assert(!driver_sees(&terminal, "Continue"));
    driver_click(&terminal, "Best scores");
    driver_wait_for(&terminal, "10100  Ada ");
    driver_wait_for(&terminal, "10100  guest-");
    driver_quit(&terminal);
    ck_assert(count_files("game/players/*/key") == 2 &&
              count_files("game/players/*/autosave-?") == 1);
    ck_assert(!file_exists("dimhall"));
}
END_TEST

START_TEST(another_key_with_the_same_hash_gets_another_home)
{
    Terminal terminal;
    glob_t found;

    host_fixture_set_up();
    for (size_t homes = 1; homes <= 2; homes++) {
        log_in(&terminal, "SSH_USER_AUTH=ada", NULL);
        driver_wait_for(&terminal, "Playing as");
        driver_quit(&terminal);
        ck_assert_int_eq(glob("game/players/*/key", 0, NULL, &found), 0);
        ck_assert_uint_eq(found.gl_pathc, homes);
        fixture_write(found.gl_pathv[0], "ssh-ed25519 AAAAforged\n");
        globfree(&found);
    }
}
END_TEST

START_TEST(there_is_no_suspending_no_sound_and_no_vast_window)
{
    Terminal terminal;

    host_fixture_set_up();
    terminal_start(&terminal,
                   (TerminalSetup){.arguments = {"--hosted=game", "--sound=on",
                                                 "--sound-command=touch owned", "--floor=1"},
                                   .environment = {"SSH_ORIGINAL_COMMAND=touch owned"},
                                   .cols = 300,
                                   .rows = 90});
    driver_wait_for(&terminal, " quit");
    terminal_send(&terminal, "\032");
    driver_sync(&terminal);
    ck_assert(!terminal.stopped);
    ck_assert_uint_eq(emulator_cell(&terminal.emulator, 198, 59).glyph, 't');
    ck_assert_int_eq(emulator_cell(&terminal.emulator, 200, 30).glyph, ' ');
    driver_quit(&terminal);
    ck_assert(!file_exists("owned") && !file_exists("game/players"));
}
END_TEST

START_TEST(seats_are_limited_and_the_idle_give_theirs_up)
{
    Terminal first;
    Terminal second;

    host_fixture_set_up();
    log_in(&first, "SSH_USER_AUTH=guest", "--max-players=1");
    driver_wait_for(&first, "Guest, no saves");
    log_in(&second, "SSH_USER_AUTH=bob", "--max-players=1");
    driver_wait_for(&second, "the hall is full");
    ck_assert_int_eq(wait_status_exit_code(driver_wait_for_exit(&second)), 1);
    terminal_end(&second);
    driver_quit(&first);

    terminal_start(&second, (TerminalSetup){.arguments = {"--hosted=game", "--max-players=1",
                                                          "--idle=1", "--floor=2"},
                                            .environment = {"SSH_USER_AUTH=bob"}});
    driver_wait_for(&second, "dropped after 1 s without");
    terminal_end(&second);
    ck_assert_uint_eq(count_files("game/players/*/autosave-1"), 1);
}
END_TEST

/* The limit fits a frame, which is also written to a file, but not this long key. */
START_TEST(a_visitor_whose_key_cannot_be_stored_plays_as_a_guest)
{
    enum { KEY_BYTES = 15000 };
    static const char command[] = "ulimit -f 14 && exec \"$DIMHALL\" --hosted=game --look=ascii";
    char auth[KEY_BYTES + 1];
    Terminal terminal;

    host_fixture_set_up();
    snprintf(auth, sizeof auth, "publickey ssh-rsa %0*d",
             KEY_BYTES - (int)strlen("publickey ssh-rsa "), 0);
    fixture_write("long", auth);
    terminal_start(&terminal, (TerminalSetup){.program = "/bin/sh",
                                              .arguments = {"-c", command},
                                              .environment = {"SSH_USER_AUTH=long"}});
    driver_wait_for(&terminal, "New game");
    driver_type(&terminal, "\033[13u", "Lantern");
    driver_type(&terminal, "\033[13u", "Health 100");
    driver_quit(&terminal);
    ck_assert_uint_eq(count_files("game/players/*"), 0);
}
END_TEST

START_TEST(the_first_visit_makes_every_seat_that_later_ones_need)
{
    Terminal terminal;

    host_fixture_set_up();
    log_in(&terminal, "SSH_USER_AUTH=ada", "--max-players=7");
    driver_wait_for(&terminal, "lamp-");
    driver_quit(&terminal);
    ck_assert_uint_eq(count_files("game/seats/*"), 7);
    ck_assert_uint_eq(count_files("game/players/*/seats/*"), MAX_GAMES_PER_HOME);
}
END_TEST

static void take_name(Terminal *terminal, const char *auth, const char *keys, const char *answer)
{
    log_in(terminal, auth, NULL);
    driver_click(terminal, "Play together");
    driver_click(terminal, "Your name");
    driver_wait_for(terminal, "Enter keeps it");
    terminal_send(terminal, "\177\177\177\177\177\177\177\177\177");
    driver_type(terminal, keys, answer);
    driver_wait_until_gone(terminal, "Enter keeps it");
}

START_TEST(a_name_belongs_to_the_first_key_until_the_host_renames_it)
{
    Terminal ada;
    Terminal bob;

    host_fixture_set_up();
    take_name(&ada, "SSH_USER_AUTH=ada", "Rude\r", "Rude");
    take_name(&bob, "SSH_USER_AUTH=bob", "rude\r", "belongs to someone else");
    driver_quit(&bob);
    fixture_write("game/scores.log", "id=a1\tboard=campaign\tname=Rude\tscore=5\n");
    run_program_output("--hosted=game --admin rename rude Kind");
    driver_wait_for(&ada, "Kind");
    driver_quit(&ada);
    log_in(&ada, "SSH_USER_AUTH=ada", NULL);
    driver_wait_for(&ada, "Kind");
    driver_quit(&ada);
    ASSERT_CONTAINS(run_program_output("--hosted=game --scores"), "campaign\t1\tKind\t5\t");
    run_program_output("--hosted=game --admin remove-score a1");
    ck_assert_ptr_null(strstr(run_program_output("--hosted=game --scores"), "Kind"));
}
END_TEST

static void give_released_home(const char *key, time_t made)
{
    char home[PATH_CAPACITY];
    char path[PATH_CAPACITY];
    Error error;

    ck_assert(host_home_open(home, "game", key, &error));
    path_join(path, home, "config");
    fixture_write(path, "name = Shared\n");
    path_join(path, home, "key");
    utimes(path, (struct timeval[]){{.tv_sec = made}, {.tv_sec = made}});
}

START_TEST(of_two_old_keys_with_one_name_the_older_keeps_it)
{
    Terminal terminal;

    host_fixture_set_up();
    give_released_home("ssh-ed25519 AAAAada\n", 1000);
    give_released_home("ssh-ed25519 AAAAbob\n", 2000);
    log_in(&terminal, "SSH_USER_AUTH=bob", NULL);
    driver_wait_for(&terminal, "lamp-");
    driver_quit(&terminal);
    log_in(&terminal, "SSH_USER_AUTH=ada", NULL);
    driver_wait_for(&terminal, "Shared");
    driver_quit(&terminal);
}
END_TEST

START_TEST(the_directory_that_0_2_0_wrote_opens_whole)
{
    Terminal terminal;

    host_fixture_set_up();
    host_fixture_copy_released("0.2.0/host", "game");
    ASSERT_CONTAINS(run_program_output("--hosted=game --scores"),
                    "level-purse.map\t1\tAda\t10100\t1\t1.58\t0\t2\twon\treal\tThe Purse\t"
                    "2027-01-01T04:28:29Z\t2d1f706276391477");
    ASSERT_CONTAINS(run_program_output("--hosted=game --admin players"),
                    "lamp-03a2\t\taway\t\tyes\tyes\n");
    log_in(&terminal, "SSH_USER_AUTH=bob", NULL);
    driver_wait_for(&terminal, "this key has been banned here");
    terminal_end(&terminal);

    log_in(&terminal, "SSH_USER_AUTH=ada", NULL);
    driver_wait_for(&terminal, "The Kennels, 0:13");
    driver_wait_for(&terminal, "Dropped if idle");
    ck_assert(driver_sees(&terminal, "Ada") && !driver_sees(&terminal, "Level editor"));
    driver_click(&terminal, "Other levels");
    driver_wait_for(&terminal, "by Ada");
    driver_quit(&terminal);
}
END_TEST

START_TEST(a_host_mutes_ends_bans_and_pardons_a_key_and_it_is_all_logged)
{
    Terminal terminal;

    host_fixture_set_up();
    take_name(&terminal, "SSH_USER_AUTH=ada", "Ada\r", "Ada");
    driver_click(&terminal, "Start co-op in the keep");
    driver_wait_for(&terminal, "Health");
    run_program_output("--hosted=game --admin mute Ada");
    driver_type(&terminal, "thello\r", "The host has muted you");
    ASSERT_CONTAINS(run_program_output("--hosted=game --admin players"),
                    "\tplaying\tco-op\tno\tyes\n");
    run_program_output("--hosted=game --admin ban Ada");
    driver_wait_for_exit(&terminal);
    terminal_end(&terminal);
    log_in(&terminal, "SSH_USER_AUTH=ada", NULL);
    driver_wait_for(&terminal, "this key has been banned here");
    terminal_end(&terminal);

    run_program_output("--hosted=game --admin unban Ada");
    log_in(&terminal, "SSH_USER_AUTH=ada", "--floor=1");
    driver_wait_for(&terminal, "Health");
    run_program_output("--hosted=game --admin end Ada");
    driver_wait_for_exit(&terminal);
    terminal_end(&terminal);
    ck_assert_uint_eq(count_files("game/players/*/autosave-1"), 1);
    ASSERT_CONTAINS(fixture_read("game/log"), "event=arrived");
    ASSERT_CONTAINS(fixture_read("game/log"), "event=left");
    ASSERT_CONTAINS(fixture_read("game/log"), "\ttext=ban Ada\n");
    ASSERT_CONTAINS(fixture_read("game/log"), "\tname=Ada\ttext=this key has been banned");
}
END_TEST

START_TEST(a_visitor_gets_the_message_of_the_day_and_errors_without_paths)
{
    Terminal terminal;

    host_fixture_set_up();
    mkdir("game/levels", 0700);
    fixture_write("game/motd", "\xEF\xBB\xBF\r\nBe kind\033[2J\r\n\r\n");
    fixture_write("game/levels/bad.map", "dimhall-map 1\nw = wall nowhere\ngrid\n>w\n");
    log_in(&terminal, "SSH_USER_AUTH=ada", NULL);
    driver_wait_for(&terminal, "Be kind?[2J");
    terminal_send(&terminal, "\r");
    driver_click(&terminal, "Other levels");
    driver_click(&terminal, "bad.map");
    driver_wait_for(&terminal, "bad.map:2:");
    ck_assert(!driver_sees(&terminal, "levels/") && !driver_sees(&terminal, "maps/"));
    kill(terminal.program, SIGKILL);
    AWAIT(&terminal, terminal.ended);
    terminal_end(&terminal);

    log_in(&terminal, "SSH_USER_AUTH=bob", NULL);
    driver_wait_for(&terminal, "Be kind");
    driver_quit(&terminal);
    ASSERT_CONTAINS(fixture_read("game/log"), "\ttext=bad.map:2:");
    ASSERT_CONTAINS(fixture_read("game/log"), "crashed or was killed");
}
END_TEST

TEST_SUITE("hosted", cases)
{
    tcase_add_test(cases, saves_follow_the_key_and_scores_are_shared);
    tcase_add_test(cases, another_key_with_the_same_hash_gets_another_home);
    tcase_add_test(cases, there_is_no_suspending_no_sound_and_no_vast_window);
    tcase_add_test(cases, seats_are_limited_and_the_idle_give_theirs_up);
    tcase_add_test(cases, a_visitor_whose_key_cannot_be_stored_plays_as_a_guest);
    tcase_add_test(cases, the_first_visit_makes_every_seat_that_later_ones_need);
    tcase_add_test(cases, a_name_belongs_to_the_first_key_until_the_host_renames_it);
    tcase_add_test(cases, of_two_old_keys_with_one_name_the_older_keeps_it);
    tcase_add_test(cases, the_directory_that_0_2_0_wrote_opens_whole);
    tcase_add_test(cases, a_host_mutes_ends_bans_and_pardons_a_key_and_it_is_all_logged);
    tcase_add_test(cases, a_visitor_gets_the_message_of_the_day_and_errors_without_paths);
}
