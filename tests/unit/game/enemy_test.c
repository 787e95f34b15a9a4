/* What enemies notice, where they go, and how they attack. */
#include "support/fixture.h"
#include "support/runner.h"

#include "game/enemy.h"
#include "game/rules.h"

#include <stdio.h>

static const Command nothing = {0};

/* `enemy` is the rest of the legend line for 'e'. */
static void test_game_with(TestGame *test_game, const char *enemy, const char *grid)
{
    char map[256];

    snprintf(map, sizeof map, "e = enemy %s\nG = door lock=gold\nt = floor turn=west\ngrid\n%s\n",
             enemy, grid);
    test_game_from_text(test_game, map);
}

/* The player faces away, so that a shot is only a noise. */
static const struct {
    const char *enemy, *grid;
    bool fires, wakes;
} alarms[] = {
    {"sentry facing=west", "<....e", false, true},
    {"sentry facing=east", "<....e", false, false},
    {"sentry facing=east", "<e....", false, true},
    {"sentry facing=west", "<..#.e\n......", false, false},
    {"sentry facing=west", "<..#.e\n......", true, true},
    {"sentry facing=west", "<..D.e", true, false},
    {"sentry facing=west stance=ambush", "<..#.e\n......", true, false},
    {"sentry facing=west stance=ambush", "<....e", false, true},
};

START_TEST(enemies_notice_by_sight_and_by_noise)
{
    TestGame test_game;

    test_game_with(&test_game, alarms[_i].enemy, alarms[_i].grid);
    ck_assert_int_eq(
        test_game_run_until(&test_game, (Command){.fire = alarms[_i].fires}, GAME_EVENT_ALERT, 100),
        alarms[_i].wakes);
    ck_assert_int_eq(game_is_calm(&test_game.game), !alarms[_i].wakes && !alarms[_i].fires);
    test_game_free(&test_game);
}
END_TEST

static const struct {
    const char *grid;
    int farthest;
} beats[] = {{"S#e....#", 6}, {"S#e.t..#", 4}, {"S#e.G..#", 3}, {"S#e.D..#", 6}};

START_TEST(a_patrol_turns_at_walls_locks_and_signs)
{
    TestGame test_game;
    int farthest = 0;
    bool returned = false;

    test_game_with(&test_game, "sentry facing=east stance=patrol", beats[_i].grid);
    for (int tick = 0; tick < 20 * GAME_TICKS_PER_SECOND; tick++) {
        const int column = coord_of(test_game.game.enemies[0].position).x;

        farthest = int_max(farthest, column);
        returned |= farthest > 2 && column == 2;
        test_game_run(&test_game, nothing, 1);
    }
    ck_assert(farthest == beats[_i].farthest && returned);
    test_game_free(&test_game);
}
END_TEST

static const struct {
    const char *enemy, *grid;
    bool arrives;
} chases[] = {
    {"sentry", "S.D.e", true},
    {"sentry", "S.G.e", false},
    {"hound", "S.D.e", false},
    {"hound", "S#...#e\n.#.#.#.\n...#...", true},
};

START_TEST(a_chase_goes_round_corners_and_through_doors_that_it_can_open)
{
    TestGame test_game;

    test_game_with(&test_game, chases[_i].enemy, chases[_i].grid);
    test_game.game.enemies[0].state = ENEMY_CHASING;
    ck_assert_int_eq(
        test_game_run_until(&test_game, nothing, GAME_EVENT_HURT, 30 * GAME_TICKS_PER_SECOND),
        chases[_i].arrives);
    test_game_free(&test_game);
}
END_TEST

START_TEST(every_kind_winds_up_visibly_for_longer_than_lag_and_reflex)
{
    enum { LAG_AND_REFLEX_TICKS = 18 };
    TestGame test_game;

    test_game_with(&test_game, enemy_defs[_i].name, ">...\n...e");
    test_game.game.enemies[0].state = ENEMY_CHASING;
    ck_assert(
        test_game_run_until(&test_game, nothing, GAME_EVENT_WIND_UP, 30 * GAME_TICKS_PER_SECOND));
    for (int tick = 0; tick < LAG_AND_REFLEX_TICKS; tick++) {
        test_game_run(&test_game, nothing, 1);
        ck_assert_int_eq(enemy_pose(&test_game.game.enemies[0]), POSE_AIM);
    }
    ck_assert_int_eq(test_game_player(&test_game)->inventory.health, MAX_HEALTH);
    ck_assert(
        test_game_run_until(&test_game, nothing, GAME_EVENT_HURT, 30 * GAME_TICKS_PER_SECOND));
    test_game_free(&test_game);
}
END_TEST

static const bool dodges[] = {false, true};

START_TEST(a_fireball_can_be_stepped_away_from)
{
    TestGame test_game;

    test_game_with(&test_game, "stoker facing=west", "......\n>....e\n......");
    ck_assert(
        test_game_run_until(&test_game, nothing, GAME_EVENT_FIREBALL, 30 * GAME_TICKS_PER_SECOND));
    enemy_hurt(&test_game.game, &test_game.game.enemies[0], 100, test_game_player(&test_game));
    ck_assert_int_eq(test_game_run_until(&test_game, (Command){.strafe = (int8_t)dodges[_i]},
                                         GAME_EVENT_HURT, 200),
                     !dodges[_i]);
    test_game_free(&test_game);
}
END_TEST

START_TEST(the_boss_does_not_flinch_and_drops_the_gold_key)
{
    TestGame test_game;
    Game *game = &test_game.game;

    test_game_with(&test_game, "castellan", ">.e.G.");
    enemy_hurt(game, &game->enemies[0], 10, test_game_player(&test_game));
    ck_assert_int_eq(game->enemies[0].state, ENEMY_WAKING);
    enemy_hurt(game, &game->enemies[0], 5000, test_game_player(&test_game));
    test_game_run(&test_game, (Command){.forward = 1}, 3 * GAME_TICKS_PER_SECOND);
    ck_assert_int_eq(coord_of(test_game_player(&test_game)->position).x, 5);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_crowd_never_shares_a_cell_or_enters_a_wall)
{
    TestGame test_game;
    Game *game = &test_game.game;

    test_game_with(&test_game, "wraith", "ee.#..ee\nee.D..ee\n...#.#..\n.#...#S.\nee.#....");
    for (int i = 0; i < game->enemy_count; i++)
        game->enemies[i].state = ENEMY_CHASING;
    for (int tick = 0; tick < 1500; tick++) {
        bool sound = true;

        test_game_player(&test_game)->inventory.health = MAX_HEALTH;
        test_game_run(&test_game, (Command){.forward = 1, .turn = ANGLE_DEGREES(2)}, 1);
        for (int i = 0; i < game->enemy_count; i++) {
            sound &= !level_is_wall(&test_game.level, coord_of(game->enemies[i].position));
            for (int other = 0; other < i; other++)
                sound &= !coord_equal(game->enemies[i].goal, game->enemies[other].goal);
        }
        ck_assert(sound);
    }
    test_game_free(&test_game);
}
END_TEST

TEST_SUITE("enemy", cases)
{
    ADD_FOR_EACH(cases, enemies_notice_by_sight_and_by_noise, alarms);
    ADD_FOR_EACH(cases, a_patrol_turns_at_walls_locks_and_signs, beats);
    ADD_FOR_EACH(cases, a_chase_goes_round_corners_and_through_doors_that_it_can_open, chases);
    tcase_add_loop_test(cases, every_kind_winds_up_visibly_for_longer_than_lag_and_reflex, 0,
                        ENEMY_COUNT);
    ADD_FOR_EACH(cases, a_fireball_can_be_stepped_away_from, dodges);
    tcase_add_test(cases, the_boss_does_not_flinch_and_drops_the_gold_key);
    tcase_add_test(cases, a_crowd_never_shares_a_cell_or_enters_a_wall);
}
