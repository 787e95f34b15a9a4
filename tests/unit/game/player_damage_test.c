/* What a wound and a death cost a player. */
#include "support/fixture.h"
#include "support/runner.h"

#include "game/player/player_damage.h"
#include "level/rules/rule_set.h"
#include "level/rules/rule_sets.h"

static const Command walk = {.forward = SPEED_WALK};

START_TEST(skill_scales_wounds_and_death_costs_a_life)
{
    TestGame test_game;
    Player *player = test_game_player(&test_game);

    test_game_from_text(&test_game, ">...\n");
    for (int skill = MIN_SKILL; skill <= MAX_SKILL; skill++) {
        test_game.game.skill = skill;
        player->inventory.health = 100;
        player_hurt(&test_game.game, player, 40, player->position, (Cause){0});
        ck_assert_int_eq(player->inventory.health, 100 - 10 * skill);
    }
    player_hurt(&test_game.game, player, 200, player->position, (Cause){0});
    test_game_run(&test_game, walk, GAME_DYING_TICKS - 1);
    ck_assert(test_game.game.phase == PHASE_PLAYING &&
              vec_equal(player->position, vec_of(0.5, 0.5)));
    test_game_run(&test_game, walk, 1);
    ck_assert(test_game.game.phase == PHASE_LOST &&
              player->inventory.lives == rule_sets_current()->start_lives - 1);
    test_game_free(&test_game);
}
END_TEST

TEST_SUITE("player_damage", cases)
{
    tcase_add_test(cases, skill_scales_wounds_and_death_costs_a_life);
}
