/* Tests of the geometry of walls and billboards. */
#include "support/fixture.h"
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include <math.h>

static const Slice *wall_at(const RenderFixture *fixture, int x)
{
    return view_slice_at(&fixture->renderer.view, x, RENDER_FIXTURE_ROWS / 2);
}

static void open_plain(RenderFixture *fixture, const char *map)
{
    render_fixture_open(fixture, map, LOOK_ASCII, GLYPHS_SPACE, COLOURS_NONE);
}

/* On a flat screen a straight wall's height is linear in the column. */
START_TEST(a_straight_wall_is_straight_from_every_angle)
{
    RenderFixture fixture;

    open_plain(&fixture, render_fixture_hall);
    for (int degrees = 0; degrees < 360; degrees += 7) {
        render_fixture_draw_from(&fixture, 3.2, 5.4, degrees);

        for (int x = 1; x < RENDER_FIXTURE_COLS - 1; x++) {
            if (wall_at(&fixture, x - 1)->hit.face == wall_at(&fixture, x + 1)->hit.face)
                ck_assert_float_eq_tol(
                    wall_at(&fixture, x)->height,
                    (wall_at(&fixture, x - 1)->height + wall_at(&fixture, x + 1)->height) / 2,
                    0.005F);
        }
    }
    render_fixture_close(&fixture);
}
END_TEST

START_TEST(height_is_inverse_to_distance_square_and_capped)
{
    RenderFixture fixture;

    /* At 90 degrees a tile at distance 1 is half the width: 40 columns, so 20 rows. */
    open_plain(&fixture, render_fixture_hall);
    render_fixture_draw_from(&fixture, 4.5, 2, 270);
    ck_assert_float_eq_tol(wall_at(&fixture, 0)->height, 20, 0.01F);
    render_fixture_draw_from(&fixture, 4.5, 3, 270);
    ck_assert_float_eq_tol(wall_at(&fixture, RENDER_FIXTURE_COLS / 2)->height, 10, 0.01F);
    render_fixture_draw_from(&fixture, 4.5, 1, 270);
    ck_assert_float_eq_tol(wall_at(&fixture, RENDER_FIXTURE_COLS / 2)->height,
                           20 / VIEW_MIN_DISTANCE, 0.01F);
    render_fixture_close(&fixture);
}
END_TEST

START_TEST(a_sprite_shows_the_side_that_faces_the_camera)
{
    /* It faces south, and the camera goes round by the east. */
    static const struct {
        double x, y, degrees;
    } cameras[IMAGE_VIEWS] = {
        {.x = 2.5, .y = 4.5, .degrees = 270}, {.x = 4.5, .y = 4.5, .degrees = 225},
        {.x = 4.5, .y = 2.5, .degrees = 180}, {.x = 4.5, .y = 0.5, .degrees = 135},
        {.x = 2.5, .y = 0.5, .degrees = 90},  {.x = 0.5, .y = 0.5, .degrees = 45},
        {.x = 0.5, .y = 2.5, .degrees = 0},   {.x = 0.5, .y = 4.5, .degrees = 315}};
    RenderFixture fixture;

    open_plain(&fixture, "w = prop warden\ngrid\nS....\n.....\n..w..\n.....\n.....\n");
    for (int view = 0; view < IMAGE_VIEWS; view++) {
        const ArtTextures *art_textures =
            &fixture.renderer.textures.by_art[fixture.test_game.level.props[0].art];

        render_fixture_draw_from(&fixture, cameras[view].x, cameras[view].y, cameras[view].degrees);
        ck_assert_int_eq(fixture.renderer.view.billboard_count, 1);
        ck_assert_int_eq(fixture.renderer.view.billboards[0].texture - art_textures->views, view);
    }
    render_fixture_close(&fixture);
}
END_TEST

TEST_SUITE("view", cases)
{
    tcase_add_test(cases, a_straight_wall_is_straight_from_every_angle);
    tcase_add_test(cases, height_is_inverse_to_distance_square_and_capped);
    tcase_add_test(cases, a_sprite_shows_the_side_that_faces_the_camera);
}
