/* Tests of the ascii look. */
#include "support/fixture.h"
#include "support/runner.h"
#include "unit/render/render_fixture.h"

static wchar_t glyph_at(const RenderFixture *fixture, int col, int row)
{
    return grid_row(&fixture->grid, row)[col].glyph;
}

START_TEST(ascii_shows_distance_direction_corners_and_floor)
{
    const int middle = RENDER_FIXTURE_ROWS / 2;
    RenderFixture fixture;

    render_fixture_open(&fixture, render_fixture_hall, LOOK_ASCII, GLYPHS_SPACE, COLOURS_NONE);
    render_fixture_draw_from(&fixture, 4.5, 2.5, 270);

    const wchar_t near = glyph_at(&fixture, 40, middle);
    render_fixture_draw_from(&fixture, 4.5, 7.5, 270);
    ck_assert(glyph_at(&fixture, 40, middle) != near);

    render_fixture_draw_from(&fixture, 4.5, 4.5, 45);
    ck_assert(glyph_at(&fixture, 30, middle) != glyph_at(&fixture, 49, middle));
    ck_assert(glyph_at(&fixture, 40, middle) == '|' && glyph_at(&fixture, 40, 0) == ' ');
    ck_assert(glyph_at(&fixture, 40, middle + 5) !=
              glyph_at(&fixture, 40, RENDER_FIXTURE_ROWS - 1));
    for (int i = 0; i < RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS; i++)
        ck_assert(fixture.grid.cells[i].glyph >= ' ' && fixture.grid.cells[i].glyph <= '~');
    render_fixture_close(&fixture);
}
END_TEST

TEST_SUITE("glyph_ramp", cases)
{
    tcase_add_test(cases, ascii_shows_distance_direction_corners_and_floor);
}
