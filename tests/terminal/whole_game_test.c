/* The whole program, from the title to a dropped connection and back; and its sound. */
#include "support/fixture.h"
#include "support/runner.h"
#include "terminal/game_driver.h"

#include "base/file.h"

#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>

static const char *const looks[] = {"--look=ascii", "--look=shade", "--look=columns",
                                    "--look=textured"};

START_TEST(the_title_leads_to_the_first_floor_in_every_look)
{
    Terminal terminal;

    terminal_start(&terminal, (TerminalSetup){.arguments = {looks[_i]}, .profile = PROFILE_PLAIN});
    player_awaits(&terminal, "Best scores");
    player_types(&terminal, "\r", "Lantern");
    player_types(&terminal, "\r", "Health 100");
    player_awaits(&terminal, "The Gatehouse");
    player_types(&terminal, "w", "Left and Right turn");
    terminal_end(&terminal);
}
END_TEST

enum { BY_KEY = -1, BY_HANG_UP = -2 };

static const int partings[] = {BY_KEY, BY_HANG_UP, SIGHUP, SIGTERM};

static void part(Terminal *terminal, int parting)
{
    if (parting == BY_KEY)
        terminal_send(terminal, "\003");
    else if (parting == BY_HANG_UP)
        terminal_hang_up(terminal);
    else
        kill(terminal->program, parting);
    player_awaits_end(terminal);
    terminal_end(terminal);
}

START_TEST(continue_resumes_on_the_same_tick_and_paused)
{
    Terminal terminal;

    player_starts(&terminal, (TerminalSetup){.level = fixture_write("m", ">.....\n")});
    player_types(&terminal, "\033[119u", "5.7,0.5");
    part(&terminal, partings[_i]);

    const char *saved = fixture_read("dimhall/autosave-1");
    player_starts(&terminal, (TerminalSetup){.arguments = {"--continue"}});
    player_awaits(&terminal, "PAUSED");
    player_awaits(&terminal, "5.7,0.5");
    part(&terminal, partings[_i]);
    ck_assert(strcmp(fixture_read("dimhall/autosave-1"), saved) == 0);
}
END_TEST

START_TEST(a_save_that_cannot_be_made_is_reported_in_play_and_on_leaving)
{
    Terminal terminal;

    fixture_write("dimhall", "a file where the directory should be");
    player_roams(&terminal, (TerminalSetup){0});
    player_awaits(&terminal, "Not saved");
    terminal_send(&terminal, "\003");
    ck_assert_int_eq(WEXITSTATUS(player_awaits_end(&terminal)), 1);
    ASSERT_CONTAINS(emulator_text(&terminal.emulator), "the game was not saved");
    terminal_end(&terminal);
}
END_TEST

START_TEST(a_click_on_the_status_bar_opens_the_map_and_one_on_that_walks)
{
    Terminal terminal;

    fixture_write("m", "k = item key-gold\ngrid\n>....k\n");
    player_starts(&terminal, (TerminalSetup){.arguments = {"--mouse", "--look=ascii", "m"}});
    player_awaits_rest(&terminal);
    player_clicks(&terminal, "Lives");
    player_awaits(&terminal, "Click or drag");
    player_clicks(&terminal, "o-");
    player_awaits(&terminal, "Gold");
    terminal_end(&terminal);
}
END_TEST

static off_t bytes_heard(void)
{
    struct stat status;

    return stat("heard", &status) == 0 ? status.st_size : -1;
}

static const struct {
    const char *option, *environment;
    bool sounds;
} hearers[] = {
    {"--sound=auto", "SSH_TTY", true},
    {"--sound=auto", "SSH_TTY=/dev/pts/1", false},
    {"--sound=on", "SSH_TTY=/dev/pts/1", true},
    {"--sound=off", "SSH_TTY", false},
};

START_TEST(sound_starts_at_the_first_key_and_not_over_ssh)
{
    Terminal terminal;

    player_roams(&terminal,
                 (TerminalSetup){.arguments = {"--sound-command=cat >heard", hearers[_i].option},
                                 .environment = {hearers[_i].environment}});
    terminal_run_for(&terminal, MILLISECONDS(300));
    ck_assert(!file_exists("heard"));
    player_types(&terminal, "\033[32u", "Shot  6");
    AWAIT(&terminal, !hearers[_i].sounds || bytes_heard() > 0);
    ck_assert_int_eq(file_exists("heard"), hearers[_i].sounds);
    terminal_end(&terminal);
}
END_TEST

static const char *const silencers[] = {"\033[112u", "\033[O"};

START_TEST(a_game_that_is_paused_or_out_of_focus_is_silent)
{
    Terminal terminal;

    player_roams(&terminal,
                 (TerminalSetup){.arguments = {"--sound-command=cat >heard", "--sound=on"}});
    terminal_send(&terminal, "\033[120u");
    AWAIT(&terminal, bytes_heard() > 0);
    player_types(&terminal, silencers[_i], "PAUSED");

    /* What was in the pipe may still arrive, so wait for a stretch in which nothing does. */
    off_t before = 0;
    for (const Micros since = clock_now(); bytes_heard() != before;) {
        before = bytes_heard();
        terminal_run_for(&terminal, MILLISECONDS(400));
        player_wait_a_little(&terminal, since, "silence");
    }
    terminal_send(&terminal, "\033[I\033[13u");
    AWAIT(&terminal, bytes_heard() > before);
    terminal_end(&terminal);
}
END_TEST

static const char *const bells[] = {"--bell=off", "--bell=on"};

START_TEST(the_bell_rings_at_danger_only_if_asked)
{
    Terminal terminal;

    fixture_write("m", "h = enemy hound facing=west\ngrid\n>...h\n");
    player_starts(&terminal, (TerminalSetup){.arguments = {bells[_i], "m"}});
    player_awaits(&terminal, "HIT");
    ck_assert_int_eq(terminal.emulator.rang, _i == 1);
    terminal_end(&terminal);
}
END_TEST

START_TEST(continue_takes_over_from_a_game_that_has_not_noticed_its_link_is_dead)
{
    Terminal old;
    Terminal new;

    player_starts(&old, (TerminalSetup){.level = fixture_write("m", ">.....\n")});
    player_types(&old, "\033[119u", "5.7,0.5");
    terminal_start(&new, (TerminalSetup){.arguments = {"--continue"}});
    player_awaits(&new, "5.7,0.5");
    player_awaits(&old, "continued elsewhere");
    terminal_end(&old);
    terminal_end(&new);
}
END_TEST

TEST_SUITE("whole_game", cases)
{
    tcase_add_test(cases, continue_takes_over_from_a_game_that_has_not_noticed_its_link_is_dead);
    ADD_FOR_EACH(cases, the_title_leads_to_the_first_floor_in_every_look, looks);
    ADD_FOR_EACH(cases, continue_resumes_on_the_same_tick_and_paused, partings);
    tcase_add_test(cases, a_save_that_cannot_be_made_is_reported_in_play_and_on_leaving);
    tcase_add_test(cases, a_click_on_the_status_bar_opens_the_map_and_one_on_that_walks);
    ADD_FOR_EACH(cases, sound_starts_at_the_first_key_and_not_over_ssh, hearers);
    ADD_FOR_EACH(cases, a_game_that_is_paused_or_out_of_focus_is_silent, silencers);
    ADD_FOR_EACH(cases, the_bell_rings_at_danger_only_if_asked, bells);
}
