/* Winning a level, and its bonus. */
#include "support/fixture.h"
#include "support/runner.h"

#include "game/player/scoring.h"

static const Command nothing = {0};
static const Command walk = {.forward = SPEED_WALK};

START_TEST(the_exit_pays_for_what_is_complete_and_for_time_under_par)
{
    TestGame test_game;

    test_game_from_text(&test_game,
                        "par = 30\nx = exit\n$ = item coins\n? = secret\ngrid\n?>$...x\n");
    ck_assert(test_game_run_until(&test_game, walk, GAME_EVENT_EXIT, 100));
    ck_assert_int_eq(test_game.game.phase, PHASE_WON);
    ck_assert_int_eq(test_game_player(&test_game)->inventory.score, 100 + 10000 + 29 * 100);

    const int ticks = test_game.game.ticks;
    test_game_run(&test_game, walk, 10);
    ck_assert_int_eq(test_game.game.ticks, ticks);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_level_that_ends_with_a_boss_is_won_by_its_death_alone)
{
    TestGame test_game;
    Game *game = &test_game.game;

    test_game_from_text(&test_game, "b = enemy castellan\ne = enemy sentry\ngrid\n>#b#e\n");
    test_game.level.ends_with_boss = true;
    ck_assert(!test_game_run_until(&test_game, nothing, GAME_EVENT_EXIT, GAME_TICKS_PER_SECOND));
    test_game_burn_enemy(game, 0, 5000);
    ck_assert(test_game_run_until(&test_game, nothing, GAME_EVENT_EXIT, GAME_TICKS_PER_SECOND));
    ck_assert(game->exit == EXIT_FINAL && enemy_is_alive(&game->enemies[1]));
    test_game_free(&test_game);
}
END_TEST

TEST_SUITE("scoring", cases)
{
    tcase_add_test(cases, the_exit_pays_for_what_is_complete_and_for_time_under_par);
    tcase_add_test(cases, a_level_that_ends_with_a_boss_is_won_by_its_death_alone);
}
