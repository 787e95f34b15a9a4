/* Tests of the palette that is made for a level. */
#include "support/fixture.h"
#include "support/runner.h"
#include "unit/render/render_fixture.h"

static double mean_square_error(ColourMode colors)
{
    RenderFixture fixture;
    double sum = 0;

    render_fixture_open(&fixture, "crypt.map", LOOK_TEXTURED, GLYPHS_SPACE, colors);
    render_fixture_draw_from(&fixture, 14.5, 12.5, 250);
    for (int i = 0; i < RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS; i++)
        sum += rgb_distance(fixture.renderer.picture.pixels[i],
                            fixture.renderer.palette.colours[fixture.grid.cells[i].bg]);
    render_fixture_close(&fixture);
    return sum / (3 * RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS);
}

START_TEST(a_palette_made_for_the_level_is_far_closer_than_the_stock_one)
{
    ck_assert_double_lt(mean_square_error(COLOURS_CUSTOM), 40);
    ck_assert_double_lt(mean_square_error(COLOURS_CUSTOM), mean_square_error(COLOURS_256) / 2);
}
END_TEST

START_TEST(truecolor_draws_the_same_cells_in_the_same_colours_as_custom)
{
    RenderFixture custom;
    RenderFixture truecolor;

    render_fixture_open(&custom, "crypt.map", LOOK_TEXTURED, GLYPHS_HALF, COLOURS_CUSTOM);
    render_fixture_open(&truecolor, "crypt.map", LOOK_TEXTURED, GLYPHS_HALF, COLOURS_TRUECOLOR);
    render_fixture_draw_from(&custom, 14.5, 12.5, 250);
    render_fixture_draw_from(&truecolor, 14.5, 12.5, 250);
    ck_assert_mem_eq(truecolor.renderer.palette.colours, custom.renderer.palette.colours,
                     sizeof custom.renderer.palette.colours);
    for (int i = 0; i < RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS; i++)
        ck_assert(cell_equal(truecolor.grid.cells[i], custom.grid.cells[i]));
    render_fixture_close(&truecolor);
    render_fixture_close(&custom);
}
END_TEST

TEST_SUITE("level_palette", cases)
{
    tcase_add_test(cases, truecolor_draws_the_same_cells_in_the_same_colours_as_custom);
    tcase_add_test(cases, a_palette_made_for_the_level_is_far_closer_than_the_stock_one);
}
