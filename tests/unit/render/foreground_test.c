/* Tests of the hands. */
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include "render/paint/foreground.h"

START_TEST(in_a_small_window_the_hands_keep_to_the_bottom)
{
    static const int max_rows[RENDER_FIXTURE_LOOK_COUNT] = {3, 3, 8, 8};
    enum { VIEW_ROWS = RENDER_FIXTURE_ROWS - 2 };
    RenderFixture fixture;
    Grid bare = {0};
    int top = VIEW_ROWS;

    render_fixture_open(&fixture, "l = lamp small\ngrid\nl>...\n", render_fixture_looks[_i],
                        GLYPHS_HALF, COLOURS_256);
    grid_reset(&bare, RENDER_FIXTURE_COLS, VIEW_ROWS);
    render_fixture_compose(&fixture, (DetailCuts){0}, &bare);
    foreground_draw(&fixture.renderer, test_game_player(&fixture.test_game));
    renderer_fit_cells(&fixture.renderer, &fixture.grid);
    for (int i = 0; i < RENDER_FIXTURE_COLS * VIEW_ROWS; i++) {
        if (!cell_equal(bare.cells[i], fixture.grid.cells[i]))
            top = int_min(top, i / RENDER_FIXTURE_COLS);
    }
    ck_assert_int_ge(VIEW_ROWS - top, 2);
    ck_assert_int_le(VIEW_ROWS - top, max_rows[_i]);
    grid_free(&bare);
    render_fixture_close(&fixture);
}
END_TEST

TEST_SUITE("foreground", cases)
{
    ADD_FOR_EACH(cases, in_a_small_window_the_hands_keep_to_the_bottom, render_fixture_looks);
}
