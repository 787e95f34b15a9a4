/* The bytes that curses_screen and output_compress make of a grid, read back by an emulator. */
#include "support/emulator.h"
#include "support/fixture.h"
#include "support/runner.h"

#include "render/quality.h"
#include "render/renderer.h"
#include "term/charset.h"
#include "term/curses_screen.h"
#include "term/output_compress.h"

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
    renderer_fit_cells(renderer, grid);
}

static void assert_screen_equals(const Emulator *emulator, const Grid *grid, bool coloured)
{
    for (int i = 0; i < COLS * ROWS; i++) {
        const Cell cell = grid->cells[i];
        const EmulatorCell seen = emulator_cell(emulator, i % COLS, i / COLS);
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
    ColourMode colors;
} drawings[] = {
    {.name = "xterm-256color",
     .look = LOOK_TEXTURED,
     .glyphs = GLYPHS_HALF,
     .colors = COLOURS_CUSTOM},
    {.name = "xterm-256color",
     .look = LOOK_TEXTURED,
     .glyphs = GLYPHS_QUADRANT,
     .colors = COLOURS_256},
    {.name = "xterm-256color",
     .look = LOOK_TEXTURED,
     .glyphs = GLYPHS_SEXTANT,
     .colors = COLOURS_CUSTOM},
    {.name = "xterm-256color", .look = LOOK_COLUMNS, .glyphs = GLYPHS_SPACE, .colors = COLOURS_256},
    {.name = "xterm-256color", .look = LOOK_COLUMNS, .glyphs = GLYPHS_HALF, .colors = COLOURS_16},
    {.name = "xterm-256color", .look = LOOK_SHADE, .glyphs = GLYPHS_HALF, .colors = COLOURS_256},
    {.name = "xterm-direct", .look = LOOK_TEXTURED, .glyphs = GLYPHS_HALF, .colors = COLOURS_256},
    {.name = "tmux-256color", .look = LOOK_TEXTURED, .glyphs = GLYPHS_HALF, .colors = COLOURS_256},
    {.name = "putty-256color", .look = LOOK_TEXTURED, .glyphs = GLYPHS_HALF, .colors = COLOURS_256},
    {.name = "screen", .look = LOOK_COLUMNS, .glyphs = GLYPHS_HALF, .colors = COLOURS_8},
    {.name = "linux", .look = LOOK_TEXTURED, .glyphs = GLYPHS_HALF, .colors = COLOURS_8},
    {.name = "vt100", .look = LOOK_ASCII, .glyphs = GLYPHS_SPACE, .colors = COLOURS_NONE},
};

/* The budget shrinks so that every quality is drawn. The bottom right cell is checked too. */
START_TEST(the_screen_equals_the_grid)
{
    const RenderStyle style = {.look = drawings[_i].look,
                               .glyphs = drawings[_i].glyphs,
                               .colours = drawings[_i].colors,
                               .fov = 66,
                               .column_width = 1};
    TestGame keep;
    Renderer renderer;
    CellChooser chooser;
    QualityControl quality_control;
    Emulator emulator;
    OutputQueue output = {0};
    Capabilities capabilities;
    Error error;

    ck_assert(charset_select(true));
    CursesScreen *screen = curses_screen_open(drawings[_i].name, 0, &capabilities, &error);
    ck_assert_msg(screen != NULL, "%s", error.text);
    test_game_from_fixture(&keep, "keep.map");
    renderer_init(&renderer, &keep.game, style);
    cell_chooser_init(&chooser, &renderer.palette, style.glyphs,
                      (CellEncoding){.ordered_pairs = style.colours == COLOURS_8}, COLS);
    quality_init(&quality_control, &chooser, compose, &renderer);
    quality_reset(&quality_control, COLS, ROWS, QUALITY_FULL);
    emulator_init(&emulator, PROFILE_PLAIN, ignore_reply, NULL);
    emulator_resize(&emulator, COLS, ROWS);

    for (int frame = 0; frame < 60; frame++) {
        const int budget = 100 * (60 - frame) * (60 - frame) / 16;

        test_game_run(&keep, (Command){.forward = 1, .turn = frame > 20 ? ANGLE_DEGREES(4) : 0}, 2);
        quality_next_frame(&quality_control, (FrameBudget){budget, budget}, frame * GAME_TICK);
        curses_screen_draw(screen, &quality_control.shown, style.colours != COLOURS_NONE, &output);
        emulator_feed(&emulator, output.bytes,
                      output_compress(output.bytes, output.size, COLS, frame % 4 != 0));
        output_queue_clear(&output);
        assert_screen_equals(&emulator, &quality_control.shown, style.colours != COLOURS_NONE);
    }
    emulator_free(&emulator);
    output_queue_free(&output);
    quality_free(&quality_control);
    cell_chooser_free(&chooser);
    renderer_free(&renderer);
    test_game_free(&keep);
    curses_screen_close(screen);
}
END_TEST

TEST_SUITE("curses_screen", cases)
{
    ADD_FOR_EACH(cases, the_screen_equals_the_grid, drawings);
}
