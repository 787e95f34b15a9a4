/* The whole program, from the title to a dropped connection and back; and its sound. */
#include "support/fixture.h"
#include "support/runner.h"
#include "support/save_fixture.h"
#include "support/wait_status.h"
#include "terminal/back_ends.h"
#include "terminal/game_driver.h"
#include "terminal/processes.h"

#include "base/file.h"

#include <signal.h>

static const char *const looks[] = {"--look=ascii", "--look=shade", "--look=columns",
                                    "--look=textured"};

START_TEST(the_title_leads_to_the_first_floor_in_every_look)
{
    Terminal terminal;

    terminal_start(&terminal, (TerminalSetup){.arguments = {looks[_i]}, .profile = PROFILE_PLAIN});
    driver_wait_for(&terminal, "Best scores");
    driver_type(&terminal, "\r", "Lantern");
    driver_type(&terminal, "\r", "Health 100");
    driver_wait_for(&terminal, "The Gatehouse");
    driver_type(&terminal, "w", "Left and Right turn");
    terminal_end(&terminal);
}
END_TEST

enum { BY_KEY = -1, BY_HANG_UP = -2 };

static const int endings[] = {BY_KEY, BY_HANG_UP, SIGHUP, SIGTERM};

static void end_game(Terminal *terminal, int ending)
{
    if (ending == BY_KEY)
        terminal_send(terminal, "\003");
    else if (ending == BY_HANG_UP)
        terminal_hang_up(terminal);
    else
        kill(terminal->program, ending);
    driver_wait_for_exit(terminal);
    terminal_end(terminal);
}

START_TEST(continue_resumes_on_the_same_tick_and_paused)
{
    Terminal terminal;

    driver_start(&terminal, (TerminalSetup){.level = fixture_write("m", "grid\n>.....\n")});
    driver_show_position(&terminal);
    driver_type(&terminal, "\033[119u", "5.7,0.5");
    end_game(&terminal, endings[_i]);

    const char *saved = fixture_read("dimhall/autosave-1");
    driver_start(&terminal, (TerminalSetup){.arguments = {"--continue"}});
    driver_wait_for(&terminal, "PAUSED");
    driver_type(&terminal, "i", "5.7,0.5");
    end_game(&terminal, endings[_i]);
    ck_assert(strcmp(fixture_read("dimhall/autosave-1"), saved) == 0);
}
END_TEST

START_TEST(a_save_that_cannot_be_made_is_reported_in_play_and_on_leaving)
{
    Terminal terminal;

    fixture_write("dimhall", "a file where the directory should be");
    driver_start_in_empty_level(&terminal, (TerminalSetup){0});
    driver_wait_for(&terminal, "Not saved");
    terminal_send(&terminal, "\003");
    ck_assert_int_eq(wait_status_exit_code(driver_wait_for_exit(&terminal)), 1);
    ASSERT_CONTAINS(emulator_text(&terminal.emulator), "the game was not saved");
    terminal_end(&terminal);
}
END_TEST

START_TEST(a_click_on_the_status_bar_opens_the_map_and_one_on_that_walks)
{
    Terminal terminal;

    fixture_write("m", "k = item key-gold\ngrid\n>....k\n");
    driver_start(&terminal, (TerminalSetup){.arguments = {"--mouse", "--look=ascii", "m"}});
    driver_wait_until_still(&terminal);
    driver_click(&terminal, "Lives");
    driver_wait_for(&terminal, "Click: go");
    driver_click(&terminal, "g-");
    driver_wait_for(&terminal, "Gold");
    terminal_end(&terminal);
}
END_TEST

static const struct {
    const char *option, *environment;
    bool sounds;
} sound_cases[] = {
    {"--sound=auto", "SSH_TTY", true},
    {"--sound=auto", "SSH_TTY=/dev/pts/1", false},
    {"--sound=on", "SSH_TTY=/dev/pts/1", true},
    {"--sound=off", "SSH_TTY", false},
};

START_TEST(sound_starts_at_the_first_key_and_not_over_ssh)
{
    Terminal terminal;

    driver_start_in_empty_level(
        &terminal, (TerminalSetup){.arguments = {SOUND_TO_FILE, sound_cases[_i].option},
                                   .environment = {sound_cases[_i].environment}});

    /* The player program is started before a frame is drawn, and this brings one without a key. */
    terminal_resize(&terminal, 80, 30);
    driver_wait_for_status_below(&terminal, 24);
    ck_assert(!process_has_child(terminal.program) && !file_exists("heard"));
    driver_type(&terminal, "\033[32u", "Shot  6");
    AWAIT(&terminal, !sound_cases[_i].sounds || driver_sound_bytes() > 0);
    ck_assert_int_eq(process_has_child(terminal.program), sound_cases[_i].sounds);
    ck_assert_int_eq(file_exists("heard"), sound_cases[_i].sounds);
    terminal_end(&terminal);
}
END_TEST

static const char *const silencing_inputs[] = {"\033[112u", "\033[O"};

START_TEST(a_game_that_is_paused_or_out_of_focus_is_silent)
{
    Terminal terminal;

    driver_start_in_empty_level(&terminal,
                                (TerminalSetup){.arguments = {SOUND_TO_FILE, "--sound=on"}});
    terminal_send(&terminal, "\033[120u");
    AWAIT(&terminal, driver_sound_bytes() > 0);
    driver_type(&terminal, silencing_inputs[_i], "PAUSED");

    /* Sound trails off, and must come to an end: none between two signs that the game runs on. */
    terminal.emulator.profile = PROFILE_MUTE;
    kill(terminal.program, SIGWINCH);

    off_t before = 0;
    for (const Micros since = clock_now(); driver_sound_bytes() != before;) {
        before = driver_sound_bytes();
        driver_wait_for_repeated_query(&terminal);
        driver_wait_step(&terminal, since, "silence");
    }
    terminal.emulator.profile = PROFILE_MODERN;
    terminal_send(&terminal, "\033[I\033[13u");
    AWAIT(&terminal, driver_sound_bytes() > before);
    terminal_end(&terminal);
}
END_TEST

static const char *const bells[] = {"--bell=off", "--bell=on"};

START_TEST(the_bell_rings_at_danger_only_if_asked)
{
    Terminal terminal;

    fixture_write("m", "h = enemy hound facing=west\ngrid\n>...h\n");
    driver_start(&terminal, (TerminalSetup){.arguments = {bells[_i], "m"}});
    driver_wait_for(&terminal, "HIT");
    ck_assert_int_eq(terminal.emulator.saw_bell, _i == 1);
    terminal_end(&terminal);
}
END_TEST

START_TEST(continue_takes_over_from_a_game_that_has_not_noticed_its_link_is_dead)
{
    Terminal old;
    Terminal new;

    driver_start(&old, (TerminalSetup){.level = fixture_write("m", "grid\n>.....\n")});
    driver_show_position(&old);
    driver_type(&old, "\033[119u", "5.7,0.5");
    terminal_start(&new, (TerminalSetup){.arguments = {"--continue"}});
    driver_wait_for(&new, "PAUSED");
    driver_type(&new, "i", "5.7,0.5");
    driver_wait_for(&old, "continued elsewhere");
    terminal_end(&old);
    terminal_end(&new);
}
END_TEST

START_TEST(a_suspended_game_plays_on_after_continue_has_given_up_on_it)
{
    Terminal old;
    Terminal new;

    driver_start(&old, (TerminalSetup){.level = fixture_write("m", "grid\n>.....\n")});
    terminal_send(&old, "\032");
    AWAIT(&old, old.stopped);
    terminal_start(&new, (TerminalSetup){.arguments = {"--continue"}});
    driver_wait_for(&new, "does not answer");
    terminal_continue(&old);
    driver_wait_for(&old, " quit");
    driver_show_position(&old);
    driver_type(&old, "\033[119u", "5.7,0.5");
    terminal_end(&old);
    terminal_end(&new);
}
END_TEST

START_TEST(continue_sets_a_damaged_save_aside_and_goes_on_with_the_next)
{
    Terminal terminal;

    save_fixture_write(MANUAL_SLOT_COUNT, 2, 0);
    save_fixture_write(MANUAL_SLOT_COUNT + 1, 3, 0);
    save_fixture_cut_short("dimhall/autosave-2");
    driver_start(&terminal, (TerminalSetup){.arguments = {"--continue"}});
    driver_wait_for(&terminal, "autosave-2.damaged-1");
    driver_wait_for(&terminal, "The Kennels");
    driver_type(&terminal, "\r", "PAUSED");
    terminal_end(&terminal);
}
END_TEST

START_TEST(with_a_full_disk_the_player_can_go_on_unsaved)
{
    Terminal terminal;

    driver_start(&terminal,
                 (TerminalSetup){
                     .program = "/bin/sh",
                     .arguments = {"-c", "ulimit -f 8; exec \"$DIMHALL\" --look=ascii --floor=1"}});
    driver_wait_for(&terminal, "Not saved");
    driver_type(&terminal, "\033[27u", "Title screen");
    driver_type(&terminal, "\033[A\033[A\r", "Go on unsaved");
    driver_type(&terminal, "y", "Best scores");
    driver_wait_until_gone(&terminal, "Health");
    terminal_end(&terminal);
}
END_TEST

TEST_SUITE_ON_BOTH_BACK_ENDS("whole_game", cases)
{
    tcase_add_test(cases, a_suspended_game_plays_on_after_continue_has_given_up_on_it);
    tcase_add_test(cases, continue_sets_a_damaged_save_aside_and_goes_on_with_the_next);
    tcase_add_test(cases, with_a_full_disk_the_player_can_go_on_unsaved);
    tcase_add_test(cases, continue_takes_over_from_a_game_that_has_not_noticed_its_link_is_dead);
    ADD_FOR_EACH(cases, the_title_leads_to_the_first_floor_in_every_look, looks);
    ADD_FOR_EACH(cases, continue_resumes_on_the_same_tick_and_paused, endings);
    tcase_add_test(cases, a_save_that_cannot_be_made_is_reported_in_play_and_on_leaving);
    tcase_add_test(cases, a_click_on_the_status_bar_opens_the_map_and_one_on_that_walks);
    ADD_FOR_EACH(cases, sound_starts_at_the_first_key_and_not_over_ssh, sound_cases);
    ADD_FOR_EACH(cases, a_game_that_is_paused_or_out_of_focus_is_silent, silencing_inputs);
    ADD_FOR_EACH(cases, the_bell_rings_at_danger_only_if_asked, bells);
}
