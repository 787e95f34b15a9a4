/* What reaches the screen, in every kind of terminal. */
#include "support/fixture.h"
#include "support/runner.h"
#include "support/wait_status.h"
#include "terminal/game_driver.h"

enum { COLS = 80, ROWS = 24 };

static const struct {
    const char *environment[3];
    const char *argument;
    const char *look;
    Profile profile;
    bool coloured, ascii;
} terminals[] = {
    {.environment = {"TERM=xterm-256color"},
     .look = "textured",
     .profile = PROFILE_MODERN,
     .coloured = true},
    {.environment = {"TERM=xterm-ghostty"},
     .look = "textured",
     .profile = PROFILE_MODERN,
     .coloured = true},
    {.environment = {"TERM=never-heard-of-it"},
     .look = "textured",
     .profile = PROFILE_PLAIN,
     .coloured = true},
    {.environment = {"TERM=xterm-direct"},
     .look = "textured",
     .profile = PROFILE_MUTE,
     .coloured = true},
    {.environment = {"TERM=tmux-256color"},
     .look = "textured",
     .profile = PROFILE_TMUX,
     .coloured = true},
    {.environment = {"TERM=screen"}, .look = "columns", .profile = PROFILE_PLAIN, .coloured = true},
    {.environment = {"TERM=screen"},
     .argument = "--colors=256",
     .look = "textured",
     .profile = PROFILE_PLAIN,
     .coloured = true},
    {.environment = {"TERM=linux"}, .look = "columns", .profile = PROFILE_PLAIN, .coloured = true},
    {.environment = {"TERM=vt100", "LANG"},
     .look = "ascii",
     .profile = PROFILE_PLAIN,
     .ascii = true},
    {.environment = {"LANG=C"},
     .look = "columns",
     .profile = PROFILE_PLAIN,
     .coloured = true,
     .ascii = true},
    {.environment = {"LANG=C"},
     .argument = "--look=ascii",
     .look = "ascii",
     .profile = PROFILE_PLAIN,
     .coloured = true,
     .ascii = true},
    {.environment = {"LANG=xx_YY.UTF-8", "LC_TIME=zz"},
     .look = "textured",
     .profile = PROFILE_PLAIN,
     .coloured = true},
    {.environment = {"NO_COLOR=1"}, .look = "shade", .profile = PROFILE_MODERN},
    {.look = "textured", .profile = PROFILE_WIDE, .coloured = true, .ascii = true},
    {.argument = "--look=ascii",
     .look = "ascii",
     .profile = PROFILE_MODERN,
     .coloured = true,
     .ascii = true},
};

START_TEST(each_terminal_plays_in_the_best_look_that_it_has)
{
    const char *const *environment = terminals[_i].environment;
    Terminal terminal;

    driver_start_in_empty_level(&terminal,
                                (TerminalSetup){.arguments = {terminals[_i].argument},
                                                .environment = {environment[0], environment[1]},
                                                .profile = terminals[_i].profile});
    driver_type(&terminal, "i", terminals[_i].look);
    /* The probe has to print a block and repeat it. */
    terminal.emulator.saw_repeat = false;
    terminal.emulator.saw_high_byte &= terminals[_i].profile != PROFILE_WIDE;
    driver_sync(&terminal);
    driver_wait_until_still(&terminal);
    ck_assert_int_eq(terminal.emulator.saw_colour, terminals[_i].coloured);
    ck_assert_int_eq(terminal.emulator.saw_high_byte, !terminals[_i].ascii);
    ck_assert_int_eq(terminal.emulator.saw_repeat, strcmp(terminals[_i].look, "textured") == 0 &&
                                                       !terminals[_i].ascii &&
                                                       terminals[_i].profile != PROFILE_MUTE &&
                                                       terminals[_i].profile != PROFILE_TMUX);

    /* No cell is left to the terminal's own background, which may be white. */
    for (int i = 0; i < COLS * ROWS && terminals[_i].coloured; i++)
        ck_assert_int_ge(emulator_cell(&terminal.emulator, i % COLS, i / COLS).bg, 0);
    terminal_send(&terminal, "\003");
    ck_assert_int_eq(driver_wait_for_exit(&terminal), 0);
    driver_assert_restored(&terminal);
    terminal_end(&terminal);
}
END_TEST

static const char *const unusable_terms[] = {"TERM=dumb", "TERM"};

START_TEST(an_unusable_terminal_gets_advice)
{
    Terminal terminal;

    terminal_start(&terminal, (TerminalSetup){.environment = {unusable_terms[_i]}});
    ck_assert_int_eq(wait_status_exit_code(driver_wait_for_exit(&terminal)), 1);
    ASSERT_CONTAINS(emulator_text(&terminal.emulator), "ssh -t");
    ck_assert_int_lt(terminal.bytes_written, COLS);
    terminal_end(&terminal);
}
END_TEST

static const struct {
    Profile profile;
    const char *argument;
    bool loads;
} palettes[] = {
    {.profile = PROFILE_MODERN, .loads = true},
    {.profile = PROFILE_MODERN, .argument = "--colors=256", .loads = false},
};

START_TEST(the_palette_is_loaded_only_where_confirmed_and_wanted)
{
    Terminal terminal;

    driver_start_in_empty_level(&terminal, (TerminalSetup){.arguments = {palettes[_i].argument},
                                                           .profile = palettes[_i].profile});
    driver_wait_until_still(&terminal);
    ck_assert_int_eq(emulator_count_recoloured(&terminal.emulator) > 50, palettes[_i].loads);
    ck_assert_mem_eq(terminal.emulator.palette, terminal.emulator.theme,
                     sizeof(Rgb) * (palettes[_i].loads ? 16 : EMULATOR_COLOURS));
    terminal_end(&terminal);
}
END_TEST

static bool status_line_is_last(Terminal *terminal, int rows)
{
    return emulator_cell(&terminal->emulator, 1, rows - 1).glyph == 'T' &&
           emulator_cell(&terminal->emulator, 2, rows - 1).glyph == 'h';
}

START_TEST(a_tall_window_does_not_scroll_at_row_24)
{
    static const char line_feed_on_row_24[] = "\033[24H\n";
    Terminal terminal;
    VTermPos cursor;

    driver_start_in_empty_level(
        &terminal, (TerminalSetup){.arguments = {"--look=columns"}, .cols = COLS, .rows = 40});
    driver_wait_until_still(&terminal);
    emulator_feed(&terminal.emulator, line_feed_on_row_24, strlen(line_feed_on_row_24));
    vterm_state_get_cursorpos(vterm_obtain_state(terminal.emulator.vterm), &cursor);
    ck_assert_int_eq(cursor.row, 24);
    terminal_end(&terminal);
}
END_TEST

START_TEST(any_size_and_rapid_resizes_are_survived)
{
    Rng rng = {10};
    Terminal terminal;

    driver_start_in_empty_level(&terminal, (TerminalSetup){.arguments = {"--look=columns"}});
    terminal_resize(&terminal, 19, 5);
    driver_wait_for(&terminal, "Too small");
    for (int i = 0; i < 120; i++) {
        terminal_resize(&terminal, i % 10 == 0 ? 0 : rng_below(&rng, 130),
                        i % 5 == 0 ? 0 : rng_below(&rng, 50));
        terminal_pump(&terminal);
    }
    terminal_resize(&terminal, 1010, 505);
    AWAIT(&terminal, status_line_is_last(&terminal, 500));
    terminal_resize(&terminal, 100, 30);
    AWAIT(&terminal, status_line_is_last(&terminal, 30));
    driver_type(&terminal, "p", "PAUSED");
    terminal_end(&terminal);
}
END_TEST

static const struct {
    Profile profile;
    const char *lines[3];
} diagnoses[] = {
    {.profile = PROFILE_MODERN,
     .lines = {"256, our own palette", "kitty protocol", "synchronized output: yes"}},
    {.profile = PROFILE_TMUX, .lines = {"multiplexer:         tmux", "auto-repeat", "--max-rate"}},
    {.profile = PROFILE_MUTE,
     .lines = {"round trip:          unknown", "256, stock palette", "glyphs:              half"}},
};

START_TEST(diagnose_says_what_it_found)
{
    Terminal terminal;

    terminal_start(&terminal, (TerminalSetup){.arguments = {"--diagnose"},
                                              .cols = 160,
                                              .rows = 24,
                                              .profile = diagnoses[_i].profile});
    ck_assert_int_eq(driver_wait_for_exit(&terminal), 0);
    for (int i = 0; i < COUNT_OF(diagnoses[_i].lines); i++)
        ASSERT_CONTAINS(emulator_text(&terminal.emulator), diagnoses[_i].lines[i]);
    ck_assert_str_eq(emulator_left_changed(&terminal.emulator), "");
    terminal_end(&terminal);
}
END_TEST

TEST_SUITE("screen", cases)
{
    tcase_add_test(cases, a_tall_window_does_not_scroll_at_row_24);
    ADD_FOR_EACH(cases, each_terminal_plays_in_the_best_look_that_it_has, terminals);
    ADD_FOR_EACH(cases, an_unusable_terminal_gets_advice, unusable_terms);
    ADD_FOR_EACH(cases, the_palette_is_loaded_only_where_confirmed_and_wanted, palettes);
    tcase_add_test(cases, any_size_and_rapid_resizes_are_survived);
    ADD_FOR_EACH(cases, diagnose_says_what_it_found, diagnoses);
}
