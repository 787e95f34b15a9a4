#include "unit/render/render_fixture.h"
#include "support/fixture.h"
#include "support/runner.h"

#include "render/quality.h"

enum { FPS = 25, FULL_TURN = 3 * FPS, PLENTY = 100000 };

typedef struct {
    Studio studio;
    Chooser chooser;
    Ladder ladder;
    Micros now;
    int changes; /* of rung */
    int bytes;   /* the mean over the last turn() */
} Climber;

static void open_climber(Climber *climber)
{
    *climber = (Climber){0};
    studio_open(&climber->studio, "keep.map", LOOK_TEXTURED, GLYPHS_HALF, COLORS_CUSTOM);
    chooser_init(&climber->chooser, &climber->studio.renderer.palette, GLYPHS_HALF, false,
                 STUDIO_COLS);
    ladder_init(&climber->ladder, &climber->chooser, studio_compose, &climber->studio);
    ladder_reset(&climber->ladder, STUDIO_COLS, STUDIO_ROWS, RUNG_FULL);
}

static void close_climber(Climber *climber)
{
    ladder_free(&climber->ladder);
    chooser_free(&climber->chooser);
    studio_close(&climber->studio);
}

static void turn(Climber *climber, int frames, int most)
{
    Ladder *ladder = &climber->ladder;

    climber->changes = climber->bytes = 0;
    for (int i = 0; i < frames; i++) {
        const Rung before = ladder->shown_rung;

        stage_run(&climber->studio.stage, (Command){.turn = ANGLE_DEGREES(360.0 / FULL_TURN)}, 1);
        climber->now += SECOND / FPS;
        ladder_move(ladder, (Budget){most / 2, most}, climber->now);
        ck_assert_double_ge(choose_psnr(ladder->outcome.error, &ladder->shown), 30);
        climber->changes += ladder->shown_rung != before;
        climber->bytes += ladder->outcome.bytes;
    }
    climber->bytes /= frames;
}

static const struct {
    int most;
    Rung best, worst;
} budgets[] = {{PLENTY, RUNG_FULL, RUNG_FULL},
               {6000, RUNG_FULL, RUNG_FULL},
               {2600, RUNG_COARSE, RUNG_FLAT},
               {1200, RUNG_FLAT, RUNG_BARE},
               {700, RUNG_FLAT_WIDE, RUNG_BARE}};

START_TEST(each_budget_settles_on_a_rung_that_meets_it)
{
    Climber climber;

    open_climber(&climber);
    turn(&climber, 2 * FULL_TURN, budgets[_i].most);
    turn(&climber, 3 * FULL_TURN, budgets[_i].most);
    ck_assert_int_ge(climber.ladder.rung, budgets[_i].best);
    ck_assert_int_le(climber.ladder.rung, budgets[_i].worst);
    ck_assert_int_le(climber.bytes, budgets[_i].most * 5 / 4);
    ck_assert_int_le(climber.changes, 2);
    ck_assert(ladder_is_lossless(&climber.ladder) == (budgets[_i].most == PLENTY));
    close_climber(&climber);
}
END_TEST

START_TEST(it_follows_the_budget_down_and_up_within_a_second)
{
    Climber climber;

    open_climber(&climber);
    turn(&climber, FPS, 9000);
    turn(&climber, FPS, 900);
    ck_assert_int_ge(climber.ladder.rung, RUNG_FLAT);
    turn(&climber, FPS, 9000);
    ck_assert_int_eq(climber.ladder.rung, RUNG_FULL);
    close_climber(&climber);
}
END_TEST

START_TEST(a_still_picture_refines_to_the_best_and_movement_takes_over_at_once)
{
    Climber climber;
    Ladder *ladder = &climber.ladder;

    open_climber(&climber);
    turn(&climber, FPS, 700);
    for (int steps = 0; !ladder_is_lossless(ladder); steps++) {
        ck_assert_int_lt(steps, STUDIO_ROWS);
        ladder_refine(ladder, 700);
    }
    studio_compose(&climber.studio, (Economy){0}, &climber.studio.grid);
    for (int i = 0; i < 2 * STUDIO_COLS * STUDIO_ROWS; i++)
        ck_assert_int_eq(cell_pixel(ladder->shown.cells[i / 2], i % 2),
                         cell_pixel(climber.studio.grid.cells[i / 2], i % 2));
    turn(&climber, 1, 700);
    ck_assert_int_ge(ladder->shown_rung, RUNG_FLAT);
    close_climber(&climber);
}
END_TEST

START_TEST(a_walking_enemy_does_not_keep_a_still_camera_at_a_low_rung)
{
    enum { MOST = 700 };
    Climber climber;
    Ladder *ladder = &climber.ladder;

    open_climber(&climber);
    turn(&climber, FULL_TURN, MOST);
    ck_assert_int_ge(ladder->shown_rung, RUNG_FLAT);
    for (int frame = 0; frame < 2 * FPS; frame++) {
        climber.studio.stage.game.enemies[0].position = vec_of(10.5, 14 + frame / 50.0);
        climber.now += SECOND / FPS;
        ladder_move_in_place(ladder, (Budget){MOST / 2, MOST}, climber.now);
        ck_assert_int_le(ladder->outcome.bytes, 3 * MOST);
    }
    ck_assert_int_eq(ladder->shown_rung, RUNG_FULL);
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
