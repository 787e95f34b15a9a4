/* The bytes that the direct screen writes, read back by libvterm. */
#include "support/fixture.h"
#include "support/runner.h"
#include "terminal/grid_fixture.h"

#include "cells/chooser/cell_chooser.h"
#include "render/renderer.h"
#include "term/output/direct_screen.h"

static const ColourMode modes[] = {COLOURS_NONE, COLOURS_8,      COLOURS_16,
                                   COLOURS_256,  COLOURS_CUSTOM, COLOURS_TRUECOLOR};

enum { SEED_COUNT = 8 * COUNT_OF(modes) };

/* `_i` is the seed. Between frames the cursor moves, and the window may be larger than the grid. */
START_TEST(any_sequence_of_grids_arrives_cell_for_cell)
{
    enum { FRAME_COUNT = 100 };
    static const char move_cursor[] = "\033[2;2H";
    static const char scroll_two_rows[] = "\033[1;2r"; /* ncurses leaves such a region set */
    RandomGrids grids = {.rng = {(uint64_t)_i}, .with_octants = true, .with_broken_wide = true};
    DirectScreen screen = {0};
    OutputQueue output = {0};
    VTerm *terminal = grid_terminal_new(2, 2);

    random_grids_set_colours(&grids, modes[_i % COUNT_OF(modes)]);
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
        const CellEncoding encoding = {.is_direct = true,
                                       .has_rep = rng_below(&grids.rng, 3) > 0,
                                       .has_erase = frame % 2 == 0,
                                       .is_relayed = frame % 5 == 0};
        const bool resized = random_grids_next(&grids);

        grids.grid.is_thrifty = frame % 3 > 0;
        if (resized) {
            const int margin = rng_below(&grids.rng, 2);

            vterm_free(terminal);
            terminal = grid_terminal_new(grids.grid.cols + margin, grids.grid.rows + margin);
        }
        if (resized || rng_below(&grids.rng, 20) == 0) {
            grid_terminal_scribble(terminal);
            vterm_input_write(terminal, scroll_two_rows, strlen(scroll_two_rows));
            direct_screen_invalidate(&screen);
        }
        if (rng_below(&grids.rng, 40) == 0)
            random_grids_set_colours(&grids, grids.palette.mode);
        vterm_input_write(terminal, move_cursor, strlen(move_cursor));
        direct_screen_draw(&screen, &grids.grid, &grids.palette, encoding, NULL, &output);
        vterm_input_write(terminal, output.bytes, output.size);
        output_queue_clear(&output);
        grid_terminal_assert_shows(terminal, &grids.grid, &grids.palette);
        ck_assert(
            !direct_screen_draw(&screen, &grids.grid, &grids.palette, encoding, NULL, &output));
    }
    vterm_free(terminal);
    output_queue_free(&output);
    direct_screen_free(&screen);
    random_grids_free(&grids);
}
END_TEST

/* A chooser and a direct screen in front of a terminal. */
typedef struct {
    CellChooser chooser;
    DirectScreen screen;
    Grid shown, next;
    VTerm *terminal;
    int slide_count; /* in all frames so far */
} Pipeline;

static void open_pipeline(Pipeline *pipeline, const Grid *ideal, const Palette *palette,
                          GlyphSet glyphs, CellEncoding encoding)
{
    *pipeline = (Pipeline){.terminal = grid_terminal_new(ideal->cols, ideal->rows)};
    cell_chooser_init(&pipeline->chooser, palette, glyphs, encoding, ideal->cols);
    grid_reset(&pipeline->shown, ideal->cols, ideal->rows);
    grid_reset(&pipeline->next, ideal->cols, ideal->rows);
}

static void close_pipeline(Pipeline *pipeline)
{
    cell_chooser_free(&pipeline->chooser);
    direct_screen_free(&pipeline->screen);
    grid_free(&pipeline->shown);
    grid_free(&pipeline->next);
    vterm_free(pipeline->terminal);
}

/* Frames take turns to be lossless, lossy and refined. */
static void assert_prediction_holds(Pipeline *pipeline, const Grid *ideal, int frame)
{
    enum { PRICE = 3000, REFINED_BYTES = 500 };
    const CellChooser *chooser = &pipeline->chooser;
    const FrameCost cost =
        frame % 3 == 2
            ? cell_chooser_refine(chooser, ideal, &pipeline->shown, REFINED_BYTES, &pipeline->next)
            : cell_chooser_choose_frame(chooser, ideal, &pipeline->shown, frame % 3 * PRICE,
                                        &pipeline->next);
    OutputQueue output = {0};
    const Grid old = pipeline->shown;

    pipeline->shown = pipeline->next;
    pipeline->next = old;
    pipeline->slide_count += pipeline->shown.slide_count;
    direct_screen_draw(&pipeline->screen, &pipeline->shown, chooser->palette, chooser->encoding,
                       NULL, &output);
    ck_assert_int_eq(cost.bytes, (int)output.size);
    vterm_input_write(pipeline->terminal, output.bytes, output.size);
    grid_terminal_assert_shows(pipeline->terminal, &pipeline->shown, chooser->palette);
    output_queue_free(&output);
}

START_TEST(the_chooser_predicts_the_bytes_of_random_text)
{
    RandomGrids grids = {.rng = {(uint64_t)_i}, .keeps_size = true};
    Pipeline pipeline;

    random_grids_set_colours(&grids, modes[_i % COUNT_OF(modes)]);
    random_grids_next(&grids);
    open_pipeline(
        &pipeline, &grids.grid, &grids.palette, GLYPHS_HALF,
        (CellEncoding){.is_direct = true, .has_rep = _i < SEED_COUNT / 2, .has_slides = true});
    for (int frame = 0; frame < 20; frame++) {
        random_grids_next(&grids);
        grids.grid.bearing = (Bearing){.radians = frame % 4 * 0.05, .focal_cells = 30};
        assert_prediction_holds(&pipeline, &grids.grid, frame);
        grid_terminal_assert_shows(pipeline.terminal, &grids.grid, &grids.palette);
    }
    close_pipeline(&pipeline);
    random_grids_free(&grids);
}
END_TEST

static const struct {
    GlyphSet glyphs;
    ColourMode colours;
    CellEncoding encoding;
} styles[] = {
    {.glyphs = GLYPHS_SPACE, .colours = COLOURS_8, .encoding = {.is_direct = true}},
    {.glyphs = GLYPHS_HALF,
     .colours = COLOURS_16,
     .encoding = {.is_direct = true, .has_erase = true}},
    {.glyphs = GLYPHS_HALF,
     .colours = COLOURS_CUSTOM,
     .encoding = {.is_direct = true, .has_rep = true}},
    {.glyphs = GLYPHS_HALF,
     .colours = COLOURS_CUSTOM,
     .encoding = {.is_direct = true, .has_rep = true, .has_erase = true, .has_slides = true}},
    {.glyphs = GLYPHS_SEXTANT,
     .colours = COLOURS_256,
     .encoding = {.is_direct = true, .has_slides = true, .has_own_blocks = true}},
    {.glyphs = GLYPHS_HALF,
     .colours = COLOURS_TRUECOLOR,
     .encoding = {.is_direct = true, .has_erase = true, .has_slides = true, .is_relayed = true}},
    {.glyphs = GLYPHS_QUADRANT, .colours = COLOURS_256, .encoding = {.is_direct = true}},
    {.glyphs = GLYPHS_SEXTANT,
     .colours = COLOURS_TRUECOLOR,
     .encoding = {.is_direct = true, .has_own_blocks = true}},
    {.glyphs = GLYPHS_OCTANT,
     .colours = COLOURS_CUSTOM,
     .encoding = {.is_direct = true, .has_rep = true, .has_own_blocks = true}},
};

START_TEST(the_chooser_predicts_the_bytes_of_a_walk_through_a_level)
{
    TestGame keep;
    Renderer renderer;
    Grid ideal = {0};
    Pipeline pipeline;

    test_game_from_fixture(&keep, "keep.map");
    renderer_init(&renderer, &keep.game,
                  (RenderStyle){.look = LOOK_TEXTURED,
                                .glyphs = styles[_i].glyphs,
                                .colours = styles[_i].colours,
                                .fov = 66,
                                .column_width = 1});
    grid_reset(&ideal, 121, 24);
    open_pipeline(&pipeline, &ideal, &renderer.palette, styles[_i].glyphs, styles[_i].encoding);
    for (int frame = 0; frame < 30; frame++) {
        const DetailCuts cuts = {.is_flat = frame >= 20, .floor_mip_bias = frame / 10};

        test_game_run(
            &keep, (Command){.forward = SPEED_WALK, .turn = ANGLE_DEGREES(frame % 10 < 6 ? 3 : -2)},
            2);
        renderer_cast(&renderer, &keep.game.players[0], cuts, ideal.cols, ideal.rows);
        renderer_paint(&renderer);
        renderer_fit_cells(&renderer, &ideal);
        assert_prediction_holds(&pipeline, &ideal, frame);
    }
    ck_assert((pipeline.slide_count > 0) == styles[_i].encoding.has_slides);
    close_pipeline(&pipeline);
    grid_free(&ideal);
    renderer_free(&renderer);
    test_game_free(&keep);
}
END_TEST

TEST_SUITE("direct_screen", cases)
{
    tcase_add_loop_test(cases, any_sequence_of_grids_arrives_cell_for_cell, 0, SEED_COUNT);
    tcase_add_loop_test(cases, the_chooser_predicts_the_bytes_of_random_text, 0, SEED_COUNT);
    ADD_FOR_EACH(cases, the_chooser_predicts_the_bytes_of_a_walk_through_a_level, styles);
}
