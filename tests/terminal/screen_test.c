/* What reaches the screen, in every kind of terminal. */
#include "support/fixture.h"
#include "support/runner.h"
#include "terminal/game_driver.h"

#include "render/quality.h"
#include "render/renderer.h"
#include "term/charset.h"
#include "term/curses_screen.h"
#include "term/output_compress.h"

#include <sys/wait.h>

enum { COLS = 80, ROWS = 24 };

static void ignore_reply(void *context, const char *bytes, size_t size)
{
    (void)context;
    (void)bytes;
    (void)size;
}

static void compose(void *context, DetailCuts cuts, Grid *grid)
{
    Renderer *renderer = context;

    renderer_cast(renderer, &renderer->game->players[0], cuts, grid->cols, grid->rows);
    renderer_paint(renderer);
    renderer_fit(renderer, grid);
}

static void assert_screen_equals(const Emulator *emulator, const Grid *grid, bool coloured)
{
    for (int i = 0; i < COLS * ROWS; i++) {
        const Cell cell = grid->cells[i];
        const Seen seen = emulator_cell(emulator, i % COLS, i / COLS);
        const bool same_colours = seen.bg == cell.bg && (seen.fg == cell.fg || cell.glyph == ' ');

        if (seen.glyph != (uint32_t)cell.glyph || (coloured && !same_colours))
            ck_abort_msg("cell %d,%d is %x %d/%d, not %x %d/%d", i % COLS, i / COLS, seen.glyph,
                         seen.fg, seen.bg, (unsigned)cell.glyph, cell.fg, cell.bg);
    }
}

static const struct {
    const char *name;
    Look look;
    GlyphSet glyphs;
    ColorMode colors;
} drawings[] = {
    {"xterm-256color", LOOK_TEXTURED, GLYPHS_HALF, COLORS_CUSTOM},
    {"xterm-256color", LOOK_TEXTURED, GLYPHS_QUADRANT, COLORS_256},
    {"xterm-256color", LOOK_TEXTURED, GLYPHS_SEXTANT, COLORS_CUSTOM},
    {"xterm-256color", LOOK_COLUMNS, GLYPHS_SPACE, COLORS_256},
    {"xterm-256color", LOOK_COLUMNS, GLYPHS_HALF, COLORS_16},
    {"xterm-256color", LOOK_SHADE, GLYPHS_HALF, COLORS_256},
    {"xterm-direct", LOOK_TEXTURED, GLYPHS_HALF, COLORS_256},
    {"tmux-256color", LOOK_TEXTURED, GLYPHS_HALF, COLORS_256},
    {"putty-256color", LOOK_TEXTURED, GLYPHS_HALF, COLORS_256},
    {"screen", LOOK_COLUMNS, GLYPHS_HALF, COLORS_8},
    {"linux", LOOK_TEXTURED, GLYPHS_HALF, COLORS_8},
    {"vt100", LOOK_ASCII, GLYPHS_SPACE, COLORS_NONE},
};

/* Through the ladder, ncurses and the squeeze, at every quality, bottom right cell included. */
START_TEST(the_screen_equals_the_grid)
{
    const Style style = {drawings[_i].look, drawings[_i].glyphs, drawings[_i].colors, 66, 1};
    TestGame test_game;
    Renderer renderer;
    Chooser chooser;
    QualityControl quality_control;
    Emulator emulator;
    OutputQueue output = {0};
    Capabilities capabilities;
    Error error;

    ck_assert(charset_select(true));
    CursesScreen *screen = curses_screen_open(drawings[_i].name, 0, &capabilities, &error);
    ck_assert_msg(screen != NULL, "%s", error.text);
    test_game_from_fixture(&test_game, "keep.map");
    renderer_init(&renderer, &test_game.game, style);
    chooser_init(&chooser, &renderer.palette, style.glyphs, style.colors == COLORS_8, COLS);
    quality_init(&quality_control, &chooser, compose, &renderer);
    quality_reset(&quality_control, COLS, ROWS, QUALITY_FULL);
    emulator_init(&emulator, PROFILE_PLAIN, ignore_reply, NULL);
    emulator_resize(&emulator, COLS, ROWS);

    for (int frame = 0; frame < 60; frame++) {
        const int budget = 100 * (60 - frame) * (60 - frame) / 16;

        test_game_run(&test_game,
                      (Command){.forward = 1, .turn = frame > 20 ? ANGLE_DEGREES(4) : 0}, 2);
        quality_move(&quality_control, (Budget){budget, budget}, frame * GAME_TICK);
        curses_screen_draw(screen, &quality_control.shown, style.colors != COLORS_NONE, &output);
        emulator_feed(&emulator, output.bytes,
                      output_compress(output.bytes, output.size, COLS, frame % 4 != 0));
        output_queue_clear(&output);
        assert_screen_equals(&emulator, &quality_control.shown, style.colors != COLORS_NONE);
    }
    emulator_free(&emulator);
    output_queue_free(&output);
    quality_free(&quality_control);
    chooser_free(&chooser);
    renderer_free(&renderer);
    test_game_free(&test_game);
    curses_screen_close(screen);
}
END_TEST

static const struct {
    const char *environment[3];
    const char *argument;
    const char *look;
    Profile profile;
    bool coloured, ascii;
} terminals[] = {
    {{"TERM=xterm-256color"}, NULL, "textured", PROFILE_MODERN, true, false},
    {{"TERM=xterm-ghostty"}, NULL, "textured", PROFILE_MODERN, true, false},
    {{"TERM=never-heard-of-it"}, NULL, "textured", PROFILE_PLAIN, true, false},
    {{"TERM=xterm-direct"}, NULL, "textured", PROFILE_MUTE, true, false},
    {{"TERM=tmux-256color"}, NULL, "textured", PROFILE_TMUX, true, false},
    {{"TERM=screen"}, NULL, "columns", PROFILE_PLAIN, true, false},
    {{"TERM=screen"}, "--colors=256", "textured", PROFILE_PLAIN, true, false},
    {{"TERM=linux"}, NULL, "columns", PROFILE_PLAIN, true, false},
    {{"TERM=vt100", "LANG"}, NULL, "ascii", PROFILE_PLAIN, false, true},
    {{"LANG=C"}, NULL, "columns", PROFILE_PLAIN, true, true},
    {{"LANG=C"}, "--look=ascii", "ascii", PROFILE_PLAIN, true, true},
    {{"LANG=xx_YY.UTF-8", "LC_TIME=zz"}, NULL, "textured", PROFILE_PLAIN, true, false},
    {{"NO_COLOR=1"}, NULL, "shade", PROFILE_MODERN, false, false},
    {{NULL}, NULL, "textured", PROFILE_WIDE, true, true},
    {{NULL}, "--look=ascii", "ascii", PROFILE_MODERN, true, true},
};

START_TEST(each_terminal_plays_in_the_best_look_that_it_has)
{
    const char *const *environment = terminals[_i].environment;
    Terminal terminal;

    player_roams(&terminal, (TerminalSetup){.arguments = {terminals[_i].argument},
                                            .environment = {environment[0], environment[1]},
                                            .profile = terminals[_i].profile});
    player_awaits(&terminal, terminals[_i].look);
    /* The probe has to print a block and repeat it. */
    terminal.emulator.saw_repeat = false;
    terminal.emulator.saw_high_byte &= terminals[_i].profile != PROFILE_WIDE;
    player_catches_up(&terminal);
    player_awaits_rest(&terminal);
    ck_assert_int_eq(terminal.emulator.saw_colour, terminals[_i].coloured);
    ck_assert_int_eq(terminal.emulator.saw_high_byte, !terminals[_i].ascii);
    ck_assert_int_eq(terminal.emulator.saw_repeat, !terminals[_i].ascii &&
                                                       terminals[_i].profile != PROFILE_MUTE &&
                                                       terminals[_i].profile != PROFILE_TMUX);

    /* No cell is left to the terminal's own background, which may be white. */
    for (int i = 0; i < COLS * ROWS && terminals[_i].coloured; i++)
        ck_assert_int_ge(emulator_cell(&terminal.emulator, i % COLS, i / COLS).bg, 0);
    terminal_send(&terminal, "\003");
    ck_assert_int_eq(player_awaits_end(&terminal), 0);
    player_checks_terminal(&terminal);
    terminal_end(&terminal);
}
END_TEST

static const char *const hopeless[] = {"TERM=dumb", "TERM"};

START_TEST(a_hopeless_terminal_is_told_what_to_do)
{
    Terminal terminal;

    terminal_start(&terminal, (TerminalSetup){.environment = {hopeless[_i]}});
    ck_assert_int_eq(WEXITSTATUS(player_awaits_end(&terminal)), 1);
    ASSERT_CONTAINS(emulator_text(&terminal.emulator), "ssh -t");
    ck_assert_int_lt(terminal.bytes_written, COLS);
    terminal_end(&terminal);
}
END_TEST

static const struct {
    Profile profile;
    const char *argument;
    bool loads;
} palettes[] = {{PROFILE_MODERN, NULL, true}, {PROFILE_MODERN, "--colors=256", false}};

START_TEST(the_palette_is_loaded_only_where_confirmed_and_wanted)
{
    Terminal terminal;

    player_roams(&terminal, (TerminalSetup){.arguments = {palettes[_i].argument},
                                            .profile = palettes[_i].profile});
    player_awaits_rest(&terminal);
    for (int number = 0; number < EMULATOR_COLOURS; number++)
        ck_assert_int_eq(terminal.emulator.recoloured[number], palettes[_i].loads && number >= 16);
    terminal_end(&terminal);
}
END_TEST

static bool status_line_is_last(Terminal *terminal, int rows)
{
    return emulator_cell(&terminal->emulator, 1, rows - 1).glyph == 'T' &&
           emulator_cell(&terminal->emulator, 2, rows - 1).glyph == 'h';
}

START_TEST(any_size_and_a_storm_of_resizes_are_survived)
{
    Rng rng = {10};
    Terminal terminal;

    player_roams(&terminal, (TerminalSetup){.arguments = {"--look=columns"}});
    terminal_resize(&terminal, 19, 5);
    player_awaits(&terminal, "Too small");
    for (int i = 0; i < 120; i++) {
        terminal_resize(&terminal, i % 10 == 0 ? 0 : rng_below(&rng, 130),
                        i % 5 == 0 ? 0 : rng_below(&rng, 50));
        terminal_pump(&terminal);
    }
    terminal_resize(&terminal, 1010, 505);
    AWAIT(&terminal, status_line_is_last(&terminal, 500));
    terminal_resize(&terminal, 100, 30);
    AWAIT(&terminal, status_line_is_last(&terminal, 30));
    player_types(&terminal, "p", "PAUSED");
    terminal_end(&terminal);
}
END_TEST

static const struct {
    Profile profile;
    const char *lines[3];
} diagnoses[] = {
    {PROFILE_MODERN, {"256, our own palette", "kitty protocol", "synchronized output: yes"}},
    {PROFILE_TMUX, {"multiplexer:         tmux", "auto-repeat", "--max-rate"}},
    {PROFILE_MUTE,
     {"round trip:          unknown", "256, stock palette", "glyphs:              half"}},
};

START_TEST(diagnose_says_what_it_found)
{
    Terminal terminal;

    terminal_start(&terminal, (TerminalSetup){.arguments = {"--diagnose"},
                                              .cols = 160,
                                              .rows = 24,
                                              .profile = diagnoses[_i].profile});
    ck_assert_int_eq(player_awaits_end(&terminal), 0);
    for (int i = 0; i < COUNT_OF(diagnoses[_i].lines); i++)
        ASSERT_CONTAINS(emulator_text(&terminal.emulator), diagnoses[_i].lines[i]);
    ck_assert_str_eq(emulator_left_changed(&terminal.emulator), "");
    terminal_end(&terminal);
}
END_TEST

TEST_SUITE("screen", cases)
{
    ADD_FOR_EACH(cases, the_screen_equals_the_grid, drawings);
    ADD_FOR_EACH(cases, each_terminal_plays_in_the_best_look_that_it_has, terminals);
    ADD_FOR_EACH(cases, a_hopeless_terminal_is_told_what_to_do, hopeless);
    ADD_FOR_EACH(cases, the_palette_is_loaded_only_where_confirmed_and_wanted, palettes);
    tcase_add_test(cases, any_size_and_a_storm_of_resizes_are_survived);
    ADD_FOR_EACH(cases, diagnose_says_what_it_found, diagnoses);
}
