/* What enemies notice, where they go, how they attack, and how they die. */
#include "support/fixture.h"
#include "support/runner.h"

#include "game/enemy/enemy.h"

#include <stdio.h>

static const Command nothing = {0};
static const Command fire = {.fire = true};
static const Command walk = {.forward = SPEED_WALK};

/* Starts a game on `grid`. `enemy` is the rest of the legend line for 'e'. */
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
} sightings[] = {
    {.enemy = "sentry facing=west", .grid = "<....e", .fires = false, .wakes = true},
    {.enemy = "sentry facing=east", .grid = "<....e", .fires = false, .wakes = false},
    {.enemy = "sentry facing=east", .grid = "<e....", .fires = false, .wakes = true},
    {.enemy = "sentry facing=west", .grid = "<..#.e\n......", .fires = false, .wakes = false},
    {.enemy = "sentry facing=west", .grid = "<..#.e\n......", .fires = true, .wakes = true},
    {.enemy = "sentry facing=west", .grid = "<..D.e", .fires = true, .wakes = false},
    {.enemy = "sentry facing=west stance=ambush",
     .grid = "<..#.e\n......",
     .fires = true,
     .wakes = false},
    {.enemy = "sentry facing=west stance=ambush", .grid = "<....e", .fires = false, .wakes = true},
};

START_TEST(enemies_notice_by_sight_and_by_noise)
{
    TestGame test_game;

    test_game_with(&test_game, sightings[_i].enemy, sightings[_i].grid);
    ck_assert_int_eq(test_game_run_until(&test_game, (Command){.fire = sightings[_i].fires},
                                         GAME_EVENT_ALERT, 100),
                     sightings[_i].wakes);
    ck_assert_int_eq(game_is_calm(&test_game.game), !sightings[_i].wakes && !sightings[_i].fires);
    test_game_free(&test_game);
}
END_TEST

static const struct {
    const char *grid;
    int farthest;
} patrols[] = {
    {.grid = "S#e....#", .farthest = 6},
    {.grid = "S#e.t..#", .farthest = 4},
    {.grid = "S#e.G..#", .farthest = 3},
    {.grid = "S#e.D..#", .farthest = 6},
};

START_TEST(a_patrol_turns_at_walls_locks_and_turning_tiles)
{
    TestGame test_game;
    int farthest = 0;
    bool returned = false;

    test_game_with(&test_game, "sentry facing=east stance=patrol", patrols[_i].grid);
    for (int tick = 0; tick < 20 * GAME_TICKS_PER_SECOND; tick++) {
        const int column = coord_of(test_game.game.enemies[0].position).x;

        farthest = int_max(farthest, column);
        returned |= farthest > 2 && column == 2;
        test_game_run(&test_game, nothing, 1);
    }
    ck_assert(farthest == patrols[_i].farthest && returned);
    test_game_free(&test_game);
}
END_TEST

static const struct {
    const char *enemy, *grid;
    bool arrives;
} chases[] = {
    {.enemy = "sentry", .grid = "S.D.e", .arrives = true},
    {.enemy = "sentry", .grid = "S.G.e", .arrives = false},
    {.enemy = "hound", .grid = "S.D.e", .arrives = false},
    {.enemy = "hound", .grid = "S#...#e\n.#.#.#.\n...#...", .arrives = true},
};

START_TEST(a_chase_goes_round_corners_and_through_doors_that_it_can_open)
{
    TestGame test_game;

    test_game_with(&test_game, chases[_i].enemy, chases[_i].grid);
    test_game.game.enemies[0].state = ENEMY_CHASING;
    ck_assert_int_eq(test_game_run_until(&test_game, nothing, GAME_EVENT_PLAYER_HURT,
                                         30 * GAME_TICKS_PER_SECOND),
                     chases[_i].arrives);
    test_game_free(&test_game);
}
END_TEST

START_TEST(every_kind_winds_up_visibly_for_longer_than_lag_and_reflex)
{
    enum { LAG_AND_REFLEX_TICKS = 18 };
    TestGame test_game;

    test_game_with(&test_game, enemy_info[_i].name, ">...\n...e");
    test_game.game.enemies[0].state = ENEMY_CHASING;
    ck_assert(
        test_game_run_until(&test_game, nothing, GAME_EVENT_WIND_UP, 30 * GAME_TICKS_PER_SECOND));
    for (int tick = 0; tick < LAG_AND_REFLEX_TICKS; tick++) {
        test_game_run(&test_game, nothing, 1);
        ck_assert_int_eq(enemy_pose(&test_game.game, &test_game.game.enemies[0]), POSE_AIM);
    }
    ck_assert_int_eq(test_game_player(&test_game)->inventory.health, MAX_HEALTH);
    ck_assert(test_game_run_until(&test_game, nothing, GAME_EVENT_PLAYER_HURT,
                                  30 * GAME_TICKS_PER_SECOND));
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
    test_game_burn_enemy(&test_game.game, 0, 1000);
    ck_assert_int_eq(test_game_run_until(&test_game,
                                         (Command){.strafe = (int8_t)(dodges[_i] * SPEED_WALK)},
                                         GAME_EVENT_PLAYER_HURT, 200),
                     !dodges[_i]);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_surprised_enemy_takes_double_then_flinches_dies_and_drops)
{
    TestGame test_game;
    Game *game = &test_game.game;

    test_game_from_text(&test_game, "e = enemy warden facing=east\ngrid\n>..e.\n");
    test_game_run(&test_game, fire, 1);
    ck_assert(game->enemies[0].health == 60 &&
              enemy_pose(&test_game.game, &game->enemies[0]) == POSE_PAIN);
    ck_assert(test_game_run_until(&test_game, fire, GAME_EVENT_ENEMY_HURT, 100));
    ck_assert_int_eq(game->enemies[0].health, 30);

    ck_assert(test_game_run_until(&test_game, fire, GAME_EVENT_KILL, 200));
    ck_assert(game->stats.kills == 1 && test_game_player(&test_game)->inventory.score == 500);
    ck_assert(test_game_run_until(&test_game, walk, GAME_EVENT_PICKUP, 100));
    ck_assert_int_eq(test_game_player(&test_game)->inventory.chosen, WEAPON_REPEATER);
    test_game_run(&test_game, nothing, GAME_TICKS_PER_SECOND);
    ck_assert_int_eq(enemy_pose(&test_game.game, &game->enemies[0]), POSE_DEAD);
    test_game_free(&test_game);
}
END_TEST

START_TEST(the_boss_does_not_flinch_and_drops_the_gold_key)
{
    TestGame test_game;
    Game *game = &test_game.game;

    test_game_with(&test_game, "castellan", ">.e.G.");
    test_game_burn_enemy(game, 0, 10);
    ck_assert_int_eq(game->enemies[0].state, ENEMY_WAKING);
    test_game_burn_enemy(game, 0, 5000);
    test_game_run(&test_game, (Command){.forward = SPEED_WALK}, 3 * GAME_TICKS_PER_SECOND);
    ck_assert_int_eq(coord_of(test_game_player(&test_game)->position).x, 5);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_crowd_never_shares_a_tile_or_enters_a_wall)
{
    TestGame test_game;
    Game *game = &test_game.game;

    test_game_with(&test_game, "wraith", "ee.#..ee\nee.D..ee\n...#.#..\n.#...#S.\nee.#....");
    for (int i = 0; i < game->enemy_count; i++)
        game->enemies[i].state = ENEMY_CHASING;
    for (int tick = 0; tick < 1500; tick++) {
        bool is_valid = true;

        test_game_player(&test_game)->inventory.health = MAX_HEALTH;
        test_game_run(&test_game, (Command){.forward = SPEED_WALK, .turn = ANGLE_DEGREES(2)}, 1);
        for (int i = 0; i < game->enemy_count; i++) {
            is_valid &= !level_is_wall(&test_game.level, coord_of(game->enemies[i].position));
            for (int other = 0; other < i; other++)
                is_valid &= !coord_equal(game->enemies[i].goal, game->enemies[other].goal);
        }
        ck_assert(is_valid);
    }
    test_game_free(&test_game);
}
END_TEST

TEST_SUITE("enemy", cases)
{
    ADD_FOR_EACH(cases, enemies_notice_by_sight_and_by_noise, sightings);
    ADD_FOR_EACH(cases, a_patrol_turns_at_walls_locks_and_turning_tiles, patrols);
    ADD_FOR_EACH(cases, a_chase_goes_round_corners_and_through_doors_that_it_can_open, chases);
    tcase_add_loop_test(cases, every_kind_winds_up_visibly_for_longer_than_lag_and_reflex, 0,
                        ENEMY_COUNT);
    ADD_FOR_EACH(cases, a_fireball_can_be_stepped_away_from, dodges);
    tcase_add_test(cases, a_surprised_enemy_takes_double_then_flinches_dies_and_drops);
    tcase_add_test(cases, the_boss_does_not_flinch_and_drops_the_gold_key);
    tcase_add_test(cases, a_crowd_never_shares_a_tile_or_enters_a_wall);
}
