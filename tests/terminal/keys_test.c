/* Playing by keys and mouse. An overlay says where the player is and which way they face. */
#include "support/fixture.h"
#include "support/runner.h"
#include "support/wait_status.h"
#include "terminal/back_ends.h"
#include "terminal/game_driver.h"

#include <sys/stat.h>

/* The header keeps it from being given an exit, as a bare maze is. */
static const char corridor[] = "grid\n########\n#>.....#\n######.#\n######.#\n########\n";

static void start_in_corridor(Terminal *terminal, Profile profile, const char *option)
{
    driver_start(terminal, (TerminalSetup){.arguments = {fixture_write("c", corridor), option},
                                           .profile = profile});
    driver_show_position(terminal);
}

static const struct {
    Profile profile;
    const char *walk, *stop;
} walk_keys[] = {
    {.profile = PROFILE_MODERN, .walk = "\033[119u", .stop = "\033[119;1:3u"},
    {.profile = PROFILE_MODERN, .walk = "\033[122::119;65u", .stop = "\033[122::119;1:3u"},
    {.profile = PROFILE_PLAIN,
     .walk = "\033[13;28;13;0;0;1_\033[87;17;119;1;0;1_",
     .stop = "\033[87;17;119;0;0;1_"},
    {.profile = PROFILE_PLAIN, .walk = "Ce", .stop = "s"},
    {.profile = PROFILE_MUTE, .walk = "c ", .stop = "\033OB"},
};

START_TEST(a_walk_goes_on_until_it_is_ended)
{
    Terminal terminal;

    start_in_corridor(&terminal, walk_keys[_i].profile, NULL);
    driver_type(&terminal, walk_keys[_i].walk, "6.7,1.5");

    /* A step back would only cancel a walk that was still held. */
    terminal_send(&terminal, walk_keys[_i].stop);
    terminal_send(&terminal, walk_keys[_i].profile == PROFILE_MODERN ? "\033[115u" : "s");
    driver_wait_until_gone(&terminal, "6.7,1.5");
    terminal_end(&terminal);
}
END_TEST

START_TEST(without_releases_a_tap_is_a_step_and_a_cruise_is_shown)
{
    Terminal terminal;

    start_in_corridor(&terminal, PROFILE_PLAIN, NULL);
    driver_type(&terminal, "w", "2.5,1.5");
    driver_type(&terminal, "\033[C", " 15 deg");
    driver_type(&terminal, "x", " 195 deg");
    driver_wait_until_still(&terminal);
    ck_assert(driver_sees(&terminal, "2.5,1.5"));
    driver_type(&terminal, "x", " 15 deg");
    driver_type(&terminal, "c", "CRUISE");
    driver_wait_until_gone(&terminal, "CRUISE");
    terminal_end(&terminal);
}
END_TEST

START_TEST(in_step_time_a_hound_waits_for_the_player)
{
    Terminal terminal;

    fixture_write("m", "h = enemy hound facing=west\ngrid\n>..h\n");
    driver_start(&terminal, (TerminalSetup){.arguments = {"--time=step", "m"}});
    driver_wait_until_still(&terminal);
    ck_assert(driver_sees(&terminal, "STEP TIME") && driver_sees(&terminal, "Health 100"));
    terminal_send(&terminal, "\033[122u");
    driver_wait_until_gone(&terminal, "Health 100");
    terminal_end(&terminal);
}
END_TEST

START_TEST(walking_and_stepping_aside_together_round_a_corner)
{
    Terminal terminal;

    start_in_corridor(&terminal, PROFILE_MODERN, NULL);
    driver_type(&terminal, "\033[119u\033[100u\033[57441;2u", "6.7,3.7");
    driver_type(&terminal, "\033[C", " W ");
    terminal_end(&terminal);
}
END_TEST

START_TEST(a_door_opens_and_a_secret_wall_gives_way)
{
    Terminal terminal;

    fixture_write("d", "? = secret\ngrid\n#######\n>.D.?..\n#######\n");
    driver_start(&terminal, (TerminalSetup){.arguments = {"d"}});
    driver_show_position(&terminal);
    driver_type(&terminal, "\033[119u", "3.7,1.5");
    driver_type(&terminal, "\033[101u", "5.7,1.5");
    terminal_end(&terminal);
}
END_TEST

START_TEST(looks_map_help_pause_and_quit_have_their_keys)
{
    Terminal terminal;

    start_in_corridor(&terminal, PROFILE_PLAIN, NULL);
    driver_type(&terminal, "v", "ascii");
    driver_type(&terminal, "\t", "@>");
    driver_type(&terminal, "\tV", "shade");
    driver_type(&terminal, "v", "columns");
    driver_type(&terminal, "v", "textured");
    driver_type(&terminal, "?", "Walk forward");
    driver_type(&terminal, "?P", "PAUSED");
    driver_type(&terminal, "wwwq", "Quit?");
    terminal_send(&terminal, "n");
    driver_wait_until_gone(&terminal, "Quit?");
    ck_assert(driver_sees(&terminal, "1.5,1.5"));
    terminal_send(&terminal, "p");
    driver_wait_until_gone(&terminal, "PAUSED");
    driver_type(&terminal, "\033", "MENU");
    terminal_send(&terminal, "qy");
    ck_assert_int_eq(driver_wait_for_exit(&terminal), 0);
    terminal_end(&terminal);
}
END_TEST

START_TEST(pastes_answers_and_ctrl_s_do_nothing)
{
    Terminal terminal;

    start_in_corridor(&terminal, PROFILE_PLAIN, NULL);
    terminal_send(&terminal, "\033[200~wwdvqy\003\033[201~\033[?62;1c\033]4;1;rgb:dd/aa/dd\a\023");
    driver_wait_until_still(&terminal);
    ck_assert(driver_sees(&terminal, "1.5,1.5  0 deg  textured"));
    terminal_end(&terminal);
}
END_TEST

START_TEST(alt_with_a_key_walks_but_opens_nothing)
{
    Terminal terminal;

    start_in_corridor(&terminal, PROFILE_PLAIN, NULL);
    driver_type(&terminal, "\033q\033p\033]4;1;rgb:dd/aa/dd\033\033w", "2.5,1.5");
    ck_assert(!driver_sees(&terminal, "MENU"));
    terminal_end(&terminal);
}
END_TEST

START_TEST(on_azerty_the_hints_name_the_keys_that_work)
{
    Terminal terminal;

    start_in_corridor(&terminal, PROFILE_MODERN, NULL);
    driver_type(&terminal, "\033[97::113;;97u", "X quit");
    ck_assert(!driver_sees(&terminal, "Quit?"));
    driver_type(&terminal, "\033[44:63:109;2;63u", "Z, Up");
    driver_type(&terminal, "\033[120;;120u", "Quit?");
    terminal_end(&terminal);
}
END_TEST

START_TEST(chat_takes_altgr_and_a_paste_as_text)
{
    Terminal terminal;

    driver_start(&terminal, (TerminalSetup){.arguments = {"--join", "--name=Ada"},
                                            .level = fixture_write("c", corridor),
                                            .profile = PROFILE_PLAIN});
    driver_type(&terminal, "t", "Say: _");
    driver_type(&terminal, "\033[17;29;0;1;8;1_\033[18;56;0;1;265;1_\033[67;46;263;1;9;1_",
                "Say: #_");
    driver_type(&terminal, "\033[200~one\r\033\003two\r\033[201~!", "Say: #one two!_");
    driver_type(&terminal, "\r", "Ada: #one two!");
    terminal_end(&terminal);
}
END_TEST

START_TEST(losing_focus_pauses_and_releases_keys)
{
    Terminal terminal;

    start_in_corridor(&terminal, PROFILE_MODERN, NULL);
    ck_assert(terminal.emulator.modes[1004]);
    driver_type(&terminal, "\033[C", " SE ");
    driver_type(&terminal, "\033[O", "PAUSED");
    terminal_send(&terminal, "\033[I\033[112u");
    driver_wait_until_gone(&terminal, "PAUSED");
    driver_wait_until_still(&terminal);
    terminal_end(&terminal);
}
END_TEST

START_TEST(the_mouse_turns_fires_and_works_menus)
{
    Terminal terminal;

    start_in_corridor(&terminal, PROFILE_MODERN, "--mouse");
    ck_assert(terminal.emulator.modes[1003] && terminal.emulator.modes[1006]);
    driver_type(&terminal, "\033[<35;21;5M\033[<35;61;24M", " 90 deg");
    driver_type(&terminal, "\033[<35;80;5M", "TURNING >");
    terminal_send(&terminal, "\033[<35;40;5M");
    driver_wait_until_gone(&terminal, "TURNING >");
    driver_type(&terminal, "\033[<0;40;9M", "Shot  5");
    driver_type(&terminal, "\033[<0;41;9m\033[<65;41;9M", "Pole");

    driver_type(&terminal, "\033[27u", "MENU");
    driver_click(&terminal, "Settings");
    driver_click(&terminal, "Mouse");
    AWAIT(&terminal, !terminal.emulator.modes[1002]);
    terminal_end(&terminal);
}
END_TEST

static void write_settings(const char *text)
{
    ck_assert_int_eq(mkdir("dimhall", 0700), 0);
    fixture_write("dimhall/config", text);
}

static void start_with_settings(Terminal *terminal, const char *text, const char *option)
{
    write_settings(text);
    terminal_start(terminal, (TerminalSetup){.arguments = {fixture_write("c", corridor), option}});
}

START_TEST(settings_apply_and_the_command_line_wins)
{
    Terminal terminal;

    start_with_settings(&terminal, "look = shade\nmouse = on\nkey-forward = z\n", "--look=ascii");
    driver_wait_for(&terminal, " quit");
    driver_type(&terminal, "i", "ascii");
    ck_assert(terminal.emulator.modes[1003]);
    driver_type(&terminal, "\033[122u", "6.7,1.5");
    terminal_end(&terminal);
}
END_TEST

START_TEST(a_bad_setting_stops_before_the_screen_is_touched)
{
    Terminal terminal;

    write_settings("\nfov = 1\n");
    /* The message has the file's whole path, and must not wrap. */
    terminal_start(&terminal, (TerminalSetup){.cols = 400, .rows = 6});
    ck_assert_int_eq(wait_status_exit_code(driver_wait_for_exit(&terminal)), 1);
    ASSERT_CONTAINS(emulator_text(&terminal.emulator), "/dimhall/config:2:7: fov takes");
    ck_assert_int_eq(terminal.emulator.receipts, 0);
    terminal_end(&terminal);
}
END_TEST

TEST_SUITE_ON_BOTH_BACK_ENDS("keys", cases)
{
    ADD_FOR_EACH(cases, a_walk_goes_on_until_it_is_ended, walk_keys);
    tcase_add_test(cases, without_releases_a_tap_is_a_step_and_a_cruise_is_shown);
    tcase_add_test(cases, in_step_time_a_hound_waits_for_the_player);
    tcase_add_test(cases, walking_and_stepping_aside_together_round_a_corner);
    tcase_add_test(cases, a_door_opens_and_a_secret_wall_gives_way);
    tcase_add_test(cases, looks_map_help_pause_and_quit_have_their_keys);
    tcase_add_test(cases, pastes_answers_and_ctrl_s_do_nothing);
    tcase_add_test(cases, alt_with_a_key_walks_but_opens_nothing);
    tcase_add_test(cases, on_azerty_the_hints_name_the_keys_that_work);
    tcase_add_test(cases, chat_takes_altgr_and_a_paste_as_text);
    tcase_add_test(cases, losing_focus_pauses_and_releases_keys);
    tcase_add_test(cases, the_mouse_turns_fires_and_works_menus);
    tcase_add_test(cases, settings_apply_and_the_command_line_wins);
    tcase_add_test(cases, a_bad_setting_stops_before_the_screen_is_touched);
}
