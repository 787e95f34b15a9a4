#include "support/fixture.h"
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include <math.h>

static const char hall[] = "#########\n#.......#\n#.......#\n#.......#\n#...^...#\n#.......#\n"
                           "#.......#\n#.......#\n#########\n";

static void open_plain(RenderFixture *fixture, const char *map)
{
    render_fixture_open(fixture, map, LOOK_ASCII, GLYPHS_SPACE, COLORS_NONE);
}

/* On a flat screen a straight wall's height is linear in the column. */
START_TEST(a_straight_wall_is_straight_from_every_angle)
{
    RenderFixture fixture;

    open_plain(&fixture, hall);
    for (int degrees = 0; degrees < 360; degrees += 7) {
        render_fixture_shoot(&fixture, 3.2, 5.4, degrees);

        const Column *columns = fixture.renderer.view.columns;
        for (int x = 1; x < RENDER_FIXTURE_COLS - 1; x++) {
            if (columns[x - 1].hit.face == columns[x + 1].hit.face)
                ck_assert_float_eq_tol(columns[x].height,
                                       (columns[x - 1].height + columns[x + 1].height) / 2, 0.005F);
        }
    }
    render_fixture_close(&fixture);
}
END_TEST

START_TEST(height_is_inverse_to_distance_square_and_capped)
{
    RenderFixture fixture;

    /* At 90 degrees a cell at distance 1 is half the width: 40 columns, so 20 rows. */
    open_plain(&fixture, hall);
    render_fixture_shoot(&fixture, 4.5, 2, 270);
    ck_assert_float_eq_tol(fixture.renderer.view.columns[0].height, 20, 0.01F);
    render_fixture_shoot(&fixture, 4.5, 3, 270);
    ck_assert_float_eq_tol(fixture.renderer.view.columns[RENDER_FIXTURE_COLS / 2].height, 10,
                           0.01F);
    render_fixture_shoot(&fixture, 4.5, 1, 270);
    ck_assert_float_eq_tol(fixture.renderer.view.columns[RENDER_FIXTURE_COLS / 2].height,
                           20 / VIEW_NEAREST, 0.01F);
    render_fixture_close(&fixture);
}
END_TEST

START_TEST(the_lens_is_rebuilt_only_for_a_new_shape)
{
    Projection projection = {0};

    ck_assert(projection_fit(&projection, (ProjectionShape){80, 1, 66}));
    ck_assert(!projection_fit(&projection, (ProjectionShape){80, 1, 66}));
    ck_assert(projection_fit(&projection, (ProjectionShape){80, 1, 70}));
    ck_assert(projection_fit(&projection, (ProjectionShape){80, 3, 70}));
    ck_assert_int_eq(projection.count, 27);
    projection_free(&projection);
}
END_TEST

START_TEST(a_figure_shows_the_side_that_faces_the_camera)
{
    /* It faces south, and the camera goes round by the east. */
    static const double places[IMAGE_VIEWS][3] = {{2.5, 4.5, 270}, {4.5, 4.5, 225}, {4.5, 2.5, 180},
                                                  {4.5, 0.5, 135}, {2.5, 0.5, 90},  {0.5, 0.5, 45},
                                                  {0.5, 2.5, 0},   {0.5, 4.5, 315}};
    RenderFixture fixture;

    open_plain(&fixture, "w = prop warden\ngrid\nS....\n.....\n..w..\n.....\n.....\n");
    for (int view = 0; view < IMAGE_VIEWS; view++) {
        const Skin *skin = &fixture.renderer.textures.skins[fixture.test_game.level.props[0].art];

        render_fixture_shoot(&fixture, places[view][0], places[view][1], places[view][2]);
        ck_assert_int_eq(fixture.renderer.view.billboard_count, 1);
        ck_assert_int_eq(fixture.renderer.view.billboards[0].texture - skin->views, view);
    }
    render_fixture_close(&fixture);
}
END_TEST

static wchar_t glyph_at(const RenderFixture *fixture, int col, int row)
{
    return grid_row(&fixture->grid, row)[col].glyph;
}

START_TEST(ascii_shows_distance_direction_corners_and_floor)
{
    const int middle = RENDER_FIXTURE_ROWS / 2;
    RenderFixture fixture;

    open_plain(&fixture, hall);
    render_fixture_shoot(&fixture, 4.5, 2.5, 270);

    const wchar_t near = glyph_at(&fixture, 40, middle);
    render_fixture_shoot(&fixture, 4.5, 7.5, 270);
    ck_assert(glyph_at(&fixture, 40, middle) != near);

    render_fixture_shoot(&fixture, 4.5, 4.5, 45);
    ck_assert(glyph_at(&fixture, 30, middle) != glyph_at(&fixture, 49, middle));
    ck_assert(glyph_at(&fixture, 40, middle) == '|' && glyph_at(&fixture, 40, 0) == ' ');
    ck_assert(glyph_at(&fixture, 40, middle + 5) !=
              glyph_at(&fixture, 40, RENDER_FIXTURE_ROWS - 1));
    for (int i = 0; i < RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS; i++)
        ck_assert(fixture.grid.cells[i].glyph >= ' ' && fixture.grid.cells[i].glyph <= '~');
    render_fixture_close(&fixture);
}
END_TEST

static const Look plain_looks[] = {LOOK_ASCII, LOOK_SHADE, LOOK_COLUMNS};

START_TEST(plain_looks_tell_wall_door_and_key_apart)
{
    static const char *const maps[] = {"###\n#.#\n#^#\n", "#D#\n#.#\n#^#\n",
                                       "k = decor key-gold\ngrid\n###\n#k#\n#^#\n"};
    Cell seen[COUNT_OF(maps)];

    for (int i = 0; i < COUNT_OF(maps); i++) {
        RenderFixture fixture;

        render_fixture_open(&fixture, maps[i], plain_looks[_i], GLYPHS_HALF, COLORS_256);
        render_fixture_shoot(&fixture, 1.5, 2.6, 270);
        seen[i] = grid_row(&fixture.grid, RENDER_FIXTURE_ROWS / 2 - 1)[RENDER_FIXTURE_COLS / 2 + 1];
        render_fixture_close(&fixture);
    }
    ck_assert(!cell_equal(seen[0], seen[1]) && !cell_equal(seen[0], seen[2]) &&
              !cell_equal(seen[1], seen[2]));
}
END_TEST

START_TEST(any_size_and_any_place_can_be_drawn)
{
    static const TileCoord sizes[] = {{1, 1}, {2, 3}, {7, 40}, {200, 2}, {33, 11}};
    Rng rng = {5};
    RenderFixture fixture;

    render_fixture_open(&fixture, "forge.map", LOOK_TEXTURED, GLYPHS_HALF, COLORS_256);
    for (int i = 0; i < 400; i++) {
        const TileCoord size = sizes[i % COUNT_OF(sizes)];
        const Style style = {(Look)(1 + rng_below(&rng, 4)), (GlyphSet)(1 + rng_below(&rng, 4)),
                             COLORS_256, 30 + rng_below(&rng, 111), 1 + rng_below(&rng, 5)};

        test_game_run(&fixture.test_game, (Command){.forward = 1, .turn = rng_next(&rng) / 8}, 1);
        test_game_run(&fixture.test_game, (Command){.forward = 1, .use = true}, 10);
        renderer_set_style(&fixture.renderer, style);
        grid_reset(&fixture.grid, size.x, size.y);
        render_fixture_compose(&fixture, (DetailCuts){.silhouettes = i % 2 == 0}, &fixture.grid);
        for (int cell = 0; cell < size.x * size.y; cell++)
            ck_assert(fixture.grid.cells[cell].glyph >= ' ');
    }
    render_fixture_close(&fixture);
}
END_TEST

TEST_SUITE("view", cases)
{
    tcase_add_test(cases, a_straight_wall_is_straight_from_every_angle);
    tcase_add_test(cases, height_is_inverse_to_distance_square_and_capped);
    tcase_add_test(cases, the_lens_is_rebuilt_only_for_a_new_shape);
    tcase_add_test(cases, a_figure_shows_the_side_that_faces_the_camera);
    tcase_add_test(cases, ascii_shows_distance_direction_corners_and_floor);
    ADD_FOR_EACH(cases, plain_looks_tell_wall_door_and_key_apart, plain_looks);
    tcase_add_test(cases, any_size_and_any_place_can_be_drawn);
}
