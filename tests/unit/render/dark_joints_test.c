/* Beside a dark wall a player sees that they move, and far darkness stays flat. */
#include "support/runner.h"
#include "unit/render/render_fixture.h"

static Snapshot draw_from(RenderFixture *fixture, double x, double y, double degrees)
{
    render_fixture_draw_from(fixture, x, y, degrees);
    return render_fixture_snapshot(fixture);
}

static void open_dark(RenderFixture *fixture, Look look)
{
    render_fixture_open(fixture,
                        "l = lamp small\ngrid\n......\n......\n......\n......\n......\n"
                        "l>....\n......\n......\n......\n......\n......\n",
                        look, GLYPHS_HALF, COLOURS_256);
    test_game_player(&fixture->test_game)->is_shuttered = true;
}

START_TEST(facing_a_near_wall_every_move_changes_the_picture)
{
    RenderFixture fixture;

    open_dark(&fixture, render_fixture_looks[_i]);

    const Snapshot start = draw_from(&fixture, 5.65, 5.4, 0);
    const Snapshot moves[] = {draw_from(&fixture, 5.65, 5.5, 0), draw_from(&fixture, 5.55, 5.4, 0),
                              draw_from(&fixture, 5.65, 5.4, 8)};
    for (int i = 0; i < COUNT_OF(moves); i++)
        ck_assert_int_ge(snapshot_difference(&start, &moves[i]), RENDER_FIXTURE_ROWS / 2);
    render_fixture_close(&fixture);
}
END_TEST

START_TEST(a_step_along_a_far_wall_changes_nothing)
{
    RenderFixture fixture;

    open_dark(&fixture, render_fixture_looks[_i]);

    const Snapshot start = draw_from(&fixture, 3, 5.4, 0);
    const Snapshot moved = draw_from(&fixture, 3, 5.5, 0);
    ck_assert_int_eq(snapshot_difference(&start, &moved), 0);
    render_fixture_close(&fixture);
}
END_TEST

START_TEST(the_foot_of_a_near_wall_is_paler_than_wall_and_floor)
{
    RenderFixture fixture;
    const Picture *picture = &fixture.renderer.picture;
    const int x = RENDER_FIXTURE_COLS / 2;

    open_dark(&fixture, LOOK_TEXTURED);
    render_fixture_draw_from(&fixture, 4.5, 5.4, 0);

    const int y = view_slice_at(&fixture.renderer.view, x, picture->size.height / 2)->rows.end - 1;
    ck_assert_int_gt(rgb_luma(picture_row(picture, y)[x]),
                     rgb_luma(picture_row(picture, y - 1)[x]));
    ck_assert_int_gt(rgb_luma(picture_row(picture, y)[x]),
                     rgb_luma(picture_row(picture, y + 1)[x]));
    render_fixture_close(&fixture);
}
END_TEST

TEST_SUITE("dark_joints", cases)
{
    ADD_FOR_EACH(cases, facing_a_near_wall_every_move_changes_the_picture, render_fixture_looks);
    ADD_FOR_EACH(cases, a_step_along_a_far_wall_changes_nothing, render_fixture_looks);
    tcase_add_test(cases, the_foot_of_a_near_wall_is_paler_than_wall_and_floor);
}
