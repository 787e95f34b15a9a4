/* A player walking among walls. */
#include "support/fixture.h"
#include "support/runner.h"

#include "game/world/collision.h"
#include "game/world/raycast.h"

#include <math.h>
#include <stdlib.h>

static const Command walk = {.forward = SPEED_WALK};

static Vec position_in(const TestGame *test_game)
{
    return test_game->game.players[0].position;
}

/* Worked out from the level alone, without the code under test. */
static bool clear_of_walls(const Level *level, Vec centre)
{
    const Fixed reach = BODY_HALF_WIDTH - 1;

    for (int corner = 0; corner < 4; corner++) {
        const Vec point = {centre.x + (corner & 1 ? reach : -reach),
                           centre.y + (corner & 2 ? reach : -reach)};

        if (level_is_wall(level, coord_of(point)))
            return false;
    }
    return true;
}

START_TEST(random_play_never_enters_or_crosses_a_wall)
{
    Rng rng = {.state = 4};
    int moves = 0;

    for (int map = 0; map < 30; map++) {
        TestGame test_game;
        Command command = {0};

        test_game_at_random(&test_game, 10, &rng);
        for (int tick = 0; tick < 600; tick++) {
            const Vec from = position_in(&test_game);

            command.turn = 0;
            if (tick % 20 == 0)
                command.turn = rng_next(&rng);
            if (command.turn != 0)
                command = (Command){.forward = (int8_t)(tick % 40 == 0 ? SPEED_RUN : SPEED_WALK),
                                    .strafe = (int8_t)((rng_below(&rng, 3) - 1) * SPEED_RUN),
                                    .turn = command.turn};
            test_game_run(&test_game, command, 1);

            const Vec to = position_in(&test_game);
            ck_assert(clear_of_walls(&test_game.level, to) &&
                      raycast_is_clear(&test_game.game.world, from, to));
            ck_assert_int_lt(abs(to.x - from.x) + abs(to.y - from.y), FIXED_RATIO(3, 10));
            moves += to.x != from.x || to.y != from.y;
        }
        test_game_free(&test_game);
    }
    ck_assert_int_gt(moves, 5000);
}
END_TEST

START_TEST(a_diagonal_gap_is_shut)
{
    for (int degrees = 0; degrees <= 90; degrees += 5) {
        TestGame test_game;

        test_game_from_text(&test_game, "S#.\n#..\n...\n");
        test_game.game.players[0].facing = ANGLE_DEGREES(degrees);
        test_game_run(&test_game, (Command){.forward = SPEED_RUN}, 50);
        ck_assert(coord_equal(coord_of(position_in(&test_game)), (TileCoord){0, 0}));
        test_game_free(&test_game);
    }
}
END_TEST

START_TEST(a_body_slides_along_a_wall)
{
    TestGame test_game;

    test_game_from_text(&test_game, "########\nS.......\n");
    test_game.game.players[0].facing = ANGLE_DEGREES(-60);
    test_game_run(&test_game, walk, GAME_TICKS_PER_SECOND);
    ck_assert_int_eq(position_in(&test_game).y, FIXED_ONE + BODY_HALF_WIDTH);
    ck_assert_float_eq_tol(fixed_to_float(position_in(&test_game).x), 2.5F, 0.01F);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_clipped_corner_does_not_stop_a_walk)
{
    TestGame test_game;

    test_game_from_text(&test_game, "grid\n..####\n>.....\n..####\n");
    test_game.game.players[0].position = vec_of(0.5, 1.1);
    test_game_run(&test_game, walk, GAME_TICKS_PER_SECOND);
    ck_assert_int_eq(coord_of(position_in(&test_game)).x, 4);
    test_game_free(&test_game);
}
END_TEST

START_TEST(walking_diagonally_is_no_faster)
{
    TestGame test_game;

    test_game_from_text(&test_game, ">.....\n......\n......\n......\n......\n");
    test_game_run(&test_game, (Command){.forward = SPEED_WALK, .strafe = SPEED_WALK},
                  GAME_TICKS_PER_SECOND);

    const Vec to = position_in(&test_game);
    ck_assert_int_eq(to.x, to.y);
    ck_assert_float_eq_tol(hypotf(fixed_to_float(to.x) - 0.5F, fixed_to_float(to.y) - 0.5F), 4,
                           0.01F);
    test_game_free(&test_game);
}
END_TEST

TEST_SUITE("collision", cases)
{
    tcase_add_test(cases, random_play_never_enters_or_crosses_a_wall);
    tcase_add_test(cases, a_diagonal_gap_is_shut);
    tcase_add_test(cases, a_body_slides_along_a_wall);
    tcase_add_test(cases, a_clipped_corner_does_not_stop_a_walk);
    tcase_add_test(cases, walking_diagonally_is_no_faster);
}
