/* The bytes that the direct screen writes, read back by libvterm. */
#include "support/runner.h"
#include "terminal/grid_fixture.h"

#include "term/direct_screen.h"

static const ColourMode modes[] = {COLOURS_NONE, COLOURS_8,      COLOURS_16,
                                   COLOURS_256,  COLOURS_CUSTOM, COLOURS_TRUECOLOR};

enum { SEED_COUNT = 8 * COUNT_OF(modes) };

/* `_i` is the seed. Between frames the cursor moves, and the window may be larger than the grid. */
START_TEST(any_sequence_of_grids_arrives_cell_for_cell)
{
    enum { FRAME_COUNT = 100 };
    static const char move_cursor[] = "\033[2;2H";
    RandomGrids grids = {.rng = {(uint64_t)_i}, .with_octants = true, .with_broken_wide = true};
    DirectScreen screen = {0};
    OutputQueue output = {0};
    VTerm *terminal = grid_terminal_new(2, 2);

    random_grids_set_colours(&grids, modes[_i % COUNT_OF(modes)]);
    for (int frame = 0; frame < FRAME_COUNT; frame++) {
        const CellEncoding encoding = {.is_direct = true, .has_rep = rng_below(&grids.rng, 3) > 0};
        const bool resized = random_grids_next(&grids);

        if (resized) {
            const int margin = rng_below(&grids.rng, 2);

            vterm_free(terminal);
            terminal = grid_terminal_new(grids.grid.cols + margin, grids.grid.rows + margin);
        }
        if (resized || rng_below(&grids.rng, 20) == 0) {
            grid_terminal_scribble(terminal);
            direct_screen_invalidate(&screen);
        }
        if (rng_below(&grids.rng, 40) == 0)
            random_grids_set_colours(&grids, grids.palette.mode);
        vterm_input_write(terminal, move_cursor, strlen(move_cursor));
        direct_screen_draw(&screen, &grids.grid, &grids.palette, encoding, &output);
        vterm_input_write(terminal, output.bytes, output.size);
        output_queue_clear(&output);
        grid_terminal_assert_shows(terminal, &grids.grid, &grids.palette);
        ck_assert(!direct_screen_draw(&screen, &grids.grid, &grids.palette, encoding, &output));
    }
    vterm_free(terminal);
    output_queue_free(&output);
    direct_screen_free(&screen);
    random_grids_free(&grids);
}
END_TEST

TEST_SUITE("direct_screen", cases)
{
    tcase_add_loop_test(cases, any_sequence_of_grids_arrives_cell_for_cell, 0, SEED_COUNT);
}
