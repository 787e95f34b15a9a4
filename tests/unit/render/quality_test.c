#include "support/fixture.h"
#include "support/runner.h"
#include "unit/render/render_fixture.h"

#include "render/quality.h"

enum { FPS = 25, FULL_TURN = 3 * FPS, PLENTY = 100000 };

typedef struct {
    RenderFixture fixture;
    Chooser chooser;
    QualityControl quality_control;
    Micros now;
    int changes; /* of rung */
    int bytes;   /* the mean over the last turn() */
} Climber;

static void open_climber(Climber *climber)
{
    *climber = (Climber){0};
    render_fixture_open(&climber->fixture, "keep.map", LOOK_TEXTURED, GLYPHS_HALF, COLORS_CUSTOM);
    chooser_init(&climber->chooser, &climber->fixture.renderer.palette, GLYPHS_HALF, false,
                 RENDER_FIXTURE_COLS);
    quality_init(&climber->quality_control, &climber->chooser, render_fixture_compose,
                 &climber->fixture);
    quality_reset(&climber->quality_control, RENDER_FIXTURE_COLS, RENDER_FIXTURE_ROWS,
                  QUALITY_FULL);
}

static void close_climber(Climber *climber)
{
    quality_free(&climber->quality_control);
    chooser_free(&climber->chooser);
    render_fixture_close(&climber->fixture);
}

static void turn(Climber *climber, int frames, int max)
{
    QualityControl *quality_control = &climber->quality_control;

    climber->changes = climber->bytes = 0;
    for (int i = 0; i < frames; i++) {
        const Quality before = quality_control->shown_quality;

        test_game_run(&climber->fixture.test_game,
                      (Command){.turn = ANGLE_DEGREES(360.0 / FULL_TURN)}, 1);
        climber->now += SECOND / FPS;
        quality_move(quality_control, (Budget){max / 2, max}, climber->now);
        ck_assert_double_ge(choose_psnr(quality_control->outcome.error, &quality_control->shown),
                            30);
        climber->changes += quality_control->shown_quality != before;
        climber->bytes += quality_control->outcome.bytes;
    }
    climber->bytes /= frames;
}

static const struct {
    int max;
    Quality best, worst;
} budgets[] = {{PLENTY, QUALITY_FULL, QUALITY_FULL},
               {6000, QUALITY_FULL, QUALITY_FULL},
               {2600, QUALITY_COARSE, QUALITY_FLAT},
               {1200, QUALITY_FLAT, QUALITY_BARE},
               {700, QUALITY_FLAT_WIDE, QUALITY_BARE}};

START_TEST(each_budget_settles_on_a_rung_that_meets_it)
{
    Climber climber;

    open_climber(&climber);
    turn(&climber, 2 * FULL_TURN, budgets[_i].max);
    turn(&climber, 3 * FULL_TURN, budgets[_i].max);
    ck_assert_int_ge(climber.quality_control.quality, budgets[_i].best);
    ck_assert_int_le(climber.quality_control.quality, budgets[_i].worst);
    ck_assert_int_le(climber.bytes, budgets[_i].max * 5 / 4);
    ck_assert_int_le(climber.changes, 2);
    ck_assert(quality_is_lossless(&climber.quality_control) == (budgets[_i].max == PLENTY));
    close_climber(&climber);
}
END_TEST

START_TEST(it_follows_the_budget_down_and_up_within_a_second)
{
    Climber climber;

    open_climber(&climber);
    turn(&climber, FPS, 9000);
    turn(&climber, FPS, 900);
    ck_assert_int_ge(climber.quality_control.quality, QUALITY_FLAT);
    turn(&climber, FPS, 9000);
    ck_assert_int_eq(climber.quality_control.quality, QUALITY_FULL);
    close_climber(&climber);
}
END_TEST

START_TEST(a_still_picture_refines_to_the_best_and_movement_takes_over_at_once)
{
    Climber climber;
    QualityControl *quality_control = &climber.quality_control;

    open_climber(&climber);
    turn(&climber, FPS, 700);
    for (int steps = 0; !quality_is_lossless(quality_control); steps++) {
        ck_assert_int_lt(steps, RENDER_FIXTURE_ROWS);
        quality_refine(quality_control, 700);
    }
    render_fixture_compose(&climber.fixture, (DetailCuts){0}, &climber.fixture.grid);
    for (int i = 0; i < 2 * RENDER_FIXTURE_COLS * RENDER_FIXTURE_ROWS; i++)
        ck_assert_int_eq(cell_pixel(quality_control->shown.cells[i / 2], i % 2),
                         cell_pixel(climber.fixture.grid.cells[i / 2], i % 2));
    turn(&climber, 1, 700);
    ck_assert_int_ge(quality_control->shown_quality, QUALITY_FLAT);
    close_climber(&climber);
}
END_TEST

START_TEST(a_walking_enemy_does_not_keep_a_still_camera_at_a_low_rung)
{
    enum { MAX = 700 };
    Climber climber;
    QualityControl *quality_control = &climber.quality_control;

    open_climber(&climber);
    turn(&climber, FULL_TURN, MAX);
    ck_assert_int_ge(quality_control->shown_quality, QUALITY_FLAT);
    for (int frame = 0; frame < 2 * FPS; frame++) {
        climber.fixture.test_game.game.enemies[0].position = vec_of(10.5, 14 + frame / 50.0);
        climber.now += SECOND / FPS;
        quality_move_in_place(quality_control, (Budget){MAX / 2, MAX}, climber.now);
        ck_assert_int_le(quality_control->outcome.bytes, 3 * MAX);
    }
    ck_assert_int_eq(quality_control->shown_quality, QUALITY_FULL);
    close_climber(&climber);
}
END_TEST

TEST_SUITE("quality", cases)
{
    tcase_add_test(cases, a_walking_enemy_does_not_keep_a_still_camera_at_a_low_rung);
    ADD_FOR_EACH(cases, each_budget_settles_on_a_rung_that_meets_it, budgets);
    tcase_add_test(cases, it_follows_the_budget_down_and_up_within_a_second);
    tcase_add_test(cases, a_still_picture_refines_to_the_best_and_movement_takes_over_at_once);
}
