/* Tests of how the quality follows a budget of bytes. */
#include "support/fixture.h"
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include "cells/chooser/quality.h"

enum { FPS = 25, FULL_TURN_FRAMES = 3 * FPS, MODEM_BYTES = 100, UNLIMITED_BYTES = 100000 };

typedef struct {
    RenderFixture fixture;
    CellChooser chooser;
    QualityControl control;
    Micros now;
    int changes;   /* of quality, during the last turn() */
    int bytes;     /* the mean over the last turn() */
    int64_t error; /* likewise */
} QualityTest;

static void open_test(QualityTest *test)
{
    *test = (QualityTest){0};
    render_fixture_open(&test->fixture, "keep.map", LOOK_TEXTURED, GLYPHS_HALF, COLOURS_CUSTOM);
    cell_chooser_init(&test->chooser, &test->fixture.renderer.palette, GLYPHS_HALF,
                      (CellEncoding){.is_direct = true, .has_own_blocks = true, .has_slides = true},
                      RENDER_FIXTURE_COLS);
    quality_init(&test->control, &test->chooser, render_fixture_compose, &test->fixture);
    quality_reset(&test->control, RENDER_FIXTURE_COLS, RENDER_FIXTURE_ROWS, QUALITY_FULL);
}

static void close_test(QualityTest *test)
{
    quality_free(&test->control);
    cell_chooser_free(&test->chooser);
    render_fixture_close(&test->fixture);
}

static void turn(QualityTest *test, int frames, int max)
{
    QualityControl *control = &test->control;

    test->changes = 0;
    test->bytes = 0;
    test->error = 0;
    for (int i = 0; i < frames; i++) {
        const Quality before = control->shown_quality;

        test_game_run(&test->fixture.test_game,
                      (Command){.turn = ANGLE_DEGREES(360.0 / FULL_TURN_FRAMES)}, 1);
        test->now += SECOND / FPS;
        quality_next_frame(control, (FrameBudget){.target_bytes = max / 2, .max_bytes = max},
                           test->now);
        test->error += control->last_cost.error;
        test->changes += control->shown_quality != before;
        test->bytes += control->last_cost.bytes;
    }
    test->bytes /= frames;
    test->error /= frames;
}

/* The smaller the budget, the further a frame may exceed it, so as to stay a picture. */
static const struct {
    int max, max_mean_bytes;
    double min_psnr;
    Quality quality;
} budgets[] = {
    {.max = UNLIMITED_BYTES, .max_mean_bytes = UNLIMITED_BYTES, .min_psnr = INFINITY},
    {.max = 6000, .max_mean_bytes = 3600, .min_psnr = 33.5},
    {.max = 1600, .max_mean_bytes = 1500, .min_psnr = 27},
    {.max = 750, .max_mean_bytes = 900, .min_psnr = 24.5},
    {.max = 170, .max_mean_bytes = 400, .min_psnr = 21, .quality = QUALITY_STEADY},
    {.max = MODEM_BYTES, .max_mean_bytes = 300, .min_psnr = 20, .quality = QUALITY_ROUGH}};

START_TEST(each_budget_settles_on_a_quality_that_meets_it)
{
    QualityTest test;

    open_test(&test);
    turn(&test, 2 * FULL_TURN_FRAMES, budgets[_i].max);
    turn(&test, 3 * FULL_TURN_FRAMES, budgets[_i].max);
    ck_assert_int_eq(test.control.quality, budgets[_i].quality);
    ck_assert_int_le(test.bytes, budgets[_i].max_mean_bytes);
    ck_assert_double_ge(cell_chooser_psnr(test.error, &test.control.shown), budgets[_i].min_psnr);
    ck_assert_int_le(test.changes, 2);
    ck_assert(quality_is_lossless(&test.control) == (budgets[_i].max == UNLIMITED_BYTES));
    close_test(&test);
}
END_TEST

START_TEST(it_follows_the_budget_down_and_up_within_a_second)
{
    QualityTest test;

    open_test(&test);
    turn(&test, FPS, 9000);
    turn(&test, FPS, MODEM_BYTES);
    ck_assert_int_gt(test.control.quality, QUALITY_FULL);
    turn(&test, FPS, 9000);
    ck_assert(!quality_is_strained(&test.control));
    close_test(&test);
}
END_TEST

START_TEST(a_still_picture_refines_to_the_best_and_movement_takes_over_at_once)
{
    QualityTest test;
    QualityControl *control = &test.control;

    open_test(&test);
    turn(&test, FPS, MODEM_BYTES);
    for (int steps = 0; !quality_is_lossless(control); steps++) {
        ck_assert_int_lt(steps, RENDER_FIXTURE_ROWS);
        quality_refine(control, 700);
    }
    render_fixture_compose(&test.fixture, (DetailCuts){0}, &test.fixture.grid);
    for (int i = 0; i < 2 * RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS; i++)
        ck_assert_int_eq(render_fixture_cell_pixel(control->shown.cells[i / 2], i % 2),
                         render_fixture_cell_pixel(test.fixture.grid.cells[i / 2], i % 2));
    turn(&test, 1, MODEM_BYTES);
    ck_assert_int_gt(control->last_cost.error, 0);
    ck_assert_int_lt(control->last_cost.bytes, 700);
    close_test(&test);
}
END_TEST

START_TEST(a_walking_enemy_does_not_keep_a_still_camera_at_a_low_quality)
{
    enum { MAX = 500 };
    const Quality top = _i == 0 ? QUALITY_FULL : QUALITY_FLAT;
    QualityTest test;
    QualityControl *control = &test.control;

    open_test(&test);
    quality_reset(control, RENDER_FIXTURE_COLS, RENDER_FIXTURE_ROWS, top);
    turn(&test, FULL_TURN_FRAMES, MAX);
    ck_assert(quality_is_strained(control));
    for (int frame = 0; frame < 2 * FPS; frame++) {
        test.fixture.test_game.game.enemies[0].position = vec_of(10.5, 14 + frame / 50.0);
        test.now += SECOND / FPS;
        quality_next_frame_fixed_camera(
            control, (FrameBudget){.target_bytes = MAX / 2, .max_bytes = MAX}, test.now);
        ck_assert_int_le(control->last_cost.bytes, 3 * MAX);
    }
    ck_assert_int_eq(control->shown_quality, top);
    ck_assert_double_ge(cell_chooser_psnr(control->last_cost.error, &control->shown), 32);
    close_test(&test);
}
END_TEST

START_TEST(on_a_slow_link_a_wall_in_mid_turn_keeps_its_bricks_and_shows_a_sidestep)
{
    enum { MAX = 1100, COL = RENDER_FIXTURE_COLS / 2 };
    QualityTest test;
    const Grid *shown = &test.control.shown;
    int edges = 0;

    open_test(&test);
    turn(&test, 2 * FULL_TURN_FRAMES, MAX);
    ck_assert(quality_is_strained(&test.control));

    Player *player = test_game_player(&test.fixture.test_game);
    player->facing = ANGLE_QUARTER;
    player->position = vec_of(12.5, 16.8);
    turn(&test, 1, MAX);
    for (int y = 1; y < 2 * RENDER_FIXTURE_ROWS; y++)
        edges += render_fixture_cell_pixel(grid_row(shown, y / 2)[COL], y % 2) !=
                 render_fixture_cell_pixel(grid_row(shown, (y - 1) / 2)[COL], (y - 1) % 2);
    ck_assert_int_ge(edges, 4);
    test_game_run(&test.fixture.test_game, (Command){.strafe = SPEED_WALK}, 4);
    quality_next_frame(&test.control, (FrameBudget){.target_bytes = MAX, .max_bytes = MAX},
                       test.now);
    ck_assert_int_gt(test.control.last_cost.bytes, 100);
    close_test(&test);
}
END_TEST

TEST_SUITE("quality", cases)
{
    tcase_add_loop_test(cases, a_walking_enemy_does_not_keep_a_still_camera_at_a_low_quality, 0, 2);
    ADD_FOR_EACH(cases, each_budget_settles_on_a_quality_that_meets_it, budgets);
    tcase_add_test(cases, it_follows_the_budget_down_and_up_within_a_second);
    tcase_add_test(cases, a_still_picture_refines_to_the_best_and_movement_takes_over_at_once);
    tcase_add_test(cases, on_a_slow_link_a_wall_in_mid_turn_keeps_its_bricks_and_shows_a_sidestep);
}
