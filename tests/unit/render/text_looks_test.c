/* Tests of the ascii and shade looks. */
#include "support/fixture.h"
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include "render/paint/foreground.h"

#include <stdio.h>

enum { MIDDLE_ROW = RENDER_FIXTURE_ROWS / 2, CELLS = RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS };

static wchar_t glyph_at(const RenderFixture *fixture, int col, int row)
{
    return grid_row(&fixture->grid, row)[col].glyph;
}

static int count_glyphs(const RenderFixture *fixture, const wchar_t *glyphs)
{
    int count = 0;

    for (int i = 0; i < CELLS; i++)
        count += wcschr(glyphs, fixture->grid.cells[i].glyph) != NULL;
    return count;
}

static void draw_ascii(RenderFixture *fixture, const char *map, ColourMode colours)
{
    render_fixture_open(fixture, map, LOOK_ASCII, GLYPHS_SPACE, colours);
    render_fixture_draw_from(fixture, 0.5, 0.5, 0);
}

START_TEST(a_wall_goes_down_one_ramp_as_it_recedes)
{
    static const double distances[] = {1, 2, 3, 5, 8};
    RenderFixture fixture;

    render_fixture_open(&fixture, ">........\n", _i == 0 ? LOOK_ASCII : LOOK_SHADE, GLYPHS_HALF,
                        COLOURS_NONE);
    for (int i = 0; i < COUNT_OF(distances); i++) {
        render_fixture_draw_from(&fixture, 9 - distances[i], 0.5, 0);
        ck_assert_int_eq(glyph_at(&fixture, 40, MIDDLE_ROW), (_i == 0 ? L"#+=:." : L"█▓▓▒░")[i]);
    }
    render_fixture_close(&fixture);
}
END_TEST

START_TEST(the_edges_of_a_corridor_are_drawn_by_their_slope)
{
    static const struct {
        int col, row; /* of a quarter of the view, in halves of its size */
        wchar_t wanted, unwanted;
    } quarters[] = {{0, 0, '\\', '/'}, {1, 0, '/', '\\'}, {0, 1, '/', '\\'}, {1, 1, '\\', '/'}};
    RenderFixture fixture;
    int wanted_count = 0;

    draw_ascii(&fixture, ">...\n", COLOURS_NONE);
    for (int i = 0; i < CELLS / 4; i++) {
        const int col = quarters[_i].col * RENDER_FIXTURE_COLS / 2 + i % (RENDER_FIXTURE_COLS / 2);
        const int row = quarters[_i].row * MIDDLE_ROW + i / (RENDER_FIXTURE_COLS / 2);

        wanted_count += glyph_at(&fixture, col, row) == quarters[_i].wanted;
        ck_assert(glyph_at(&fixture, col, row) != quarters[_i].unwanted);
    }
    ck_assert_int_ge(wanted_count, 6);
    ck_assert_int_ge(count_glyphs(&fixture, L"|"), 8);
    ck_assert(glyph_at(&fixture, 40, 0) == ' ');
    render_fixture_close(&fixture);
}
END_TEST

static const struct {
    const char *thing;
    const wchar_t *sign;
} signs[] = {{"door", L"o"},
             {"door lock=gold", L"G"},
             {"door lock=silver", L"S"},
             {"door lock=shadow", L"V"},
             {"exit", L">"}};

START_TEST(each_door_and_the_stairs_have_a_sign_of_their_own)
{
    char map[128];
    RenderFixture fixture;

    snprintf(map, sizeof map, "t = %s\ngrid\n>..t.\n", signs[_i].thing);
    draw_ascii(&fixture, map, COLOURS_NONE);
    for (int i = 0; i < COUNT_OF(signs); i++)
        ck_assert((count_glyphs(&fixture, signs[i].sign) > 0) == (i == _i));
    render_fixture_close(&fixture);
}
END_TEST

static const struct {
    const char *thing;
    bool is_drawn;
} things[] = {{"enemy sentry", true}, {"item tonic", true},       {"prop barrel", true},
              {"prop candles", true}, {"decor guide-gold", true}, {"decor candles", false},
              {"decor chains", false}};

START_TEST(all_but_decoration_is_drawn_and_clear_of_the_wall)
{
    static const wchar_t scenery[] = L" #%+=:.|/\\_-";
    char map[128];
    RenderFixture fixture;

    snprintf(map, sizeof map, "t = %s\ngrid\n>..t\n", things[_i].thing);
    draw_ascii(&fixture, map, COLOURS_NONE);
    ck_assert((count_glyphs(&fixture, scenery) < CELLS) == things[_i].is_drawn);
    for (int i = 1; i < CELLS - 1; i++) {
        const Cell *cell = &fixture.grid.cells[i];

        if (wcschr(scenery, cell->glyph) == NULL)
            ck_assert(wcschr(scenery + 1, cell[-1].glyph) == NULL &&
                      wcschr(scenery + 1, cell[1].glyph) == NULL);
    }
    render_fixture_close(&fixture);
}
END_TEST

START_TEST(ascii_has_colours_where_there_are_any_and_is_always_ascii)
{
    static const ColourMode modes[] = {COLOURS_8, COLOURS_16, COLOURS_256, COLOURS_CUSTOM};
    bool is_used[PALETTE_SIZE] = {false};
    int colour_count = 0;
    RenderFixture fixture;

    render_fixture_open(&fixture, "e = enemy wraith\ngrid\n>...e\n", LOOK_ASCII, GLYPHS_HALF,
                        modes[_i]);
    render_fixture_draw_from(&fixture, 0.5, 0.2, 0);
    for (int i = 0; i < CELLS; i++) {
        const Cell cell = fixture.grid.cells[i];

        ck_assert(cell.glyph >= ' ' && cell.glyph <= '~');
        ck_assert(cell.glyph == ' ' || cell.fg != cell.bg);
        colour_count += cell.glyph != ' ' && !is_used[cell.fg];
        is_used[cell.fg] = true;
    }
    ck_assert_int_ge(colour_count, 3);
    render_fixture_close(&fixture);
}
END_TEST

START_TEST(the_weapon_is_a_few_strokes_below_the_crosshair)
{
    RenderFixture fixture;
    Grid bare = {0};
    int strokes = 0;

    draw_ascii(&fixture, ">...\n", COLOURS_NONE);
    grid_reset(&bare, RENDER_FIXTURE_COLS, RENDER_FIXTURE_ROWS);
    grid_copy(&bare, &fixture.grid);
    foreground_draw(&fixture.renderer, test_game_player(&fixture.test_game));
    renderer_fit_cells(&fixture.renderer, &fixture.grid);
    for (int i = 0; i < CELLS; i++) {
        if (!cell_equal(bare.cells[i], fixture.grid.cells[i])) {
            ck_assert_int_ge(i / RENDER_FIXTURE_COLS, RENDER_FIXTURE_ROWS - 4);
            strokes += fixture.grid.cells[i].glyph != ' ';
        }
    }
    ck_assert(strokes > 5 && strokes < 40);
    grid_free(&bare);
    render_fixture_close(&fixture);
}
END_TEST

TEST_SUITE("text_looks", cases)
{
    tcase_add_loop_test(cases, a_wall_goes_down_one_ramp_as_it_recedes, 0, 2);
    tcase_add_loop_test(cases, the_edges_of_a_corridor_are_drawn_by_their_slope, 0, 4);
    ADD_FOR_EACH(cases, each_door_and_the_stairs_have_a_sign_of_their_own, signs);
    ADD_FOR_EACH(cases, all_but_decoration_is_drawn_and_clear_of_the_wall, things);
    tcase_add_loop_test(cases, ascii_has_colours_where_there_are_any_and_is_always_ascii, 0, 4);
    tcase_add_test(cases, the_weapon_is_a_few_strokes_below_the_crosshair);
}
