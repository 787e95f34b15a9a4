/* What enemies notice, where they go, and how they attack. */
#include "support/fixture.h"
#include "support/runner.h"

#include "game/enemy.h"
#include "game/rules.h"

#include <stdio.h>

static const Command nothing = {0};

/* `enemy` is the rest of the legend line for 'e'. */
static void stage_with(Stage *stage, const char *enemy, const char *grid)
{
    char map[256];

    snprintf(map, sizeof map, "e = enemy %s\nG = door lock=gold\nt = floor turn=west\ngrid\n%s\n",
             enemy, grid);
    stage_from_text(stage, map);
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
    Stage stage;

    stage_with(&stage, alarms[_i].enemy, alarms[_i].grid);
    ck_assert_int_eq(stage_run_until(&stage, (Command){.fire = alarms[_i].fires}, ON_ALERT, 100),
                     alarms[_i].wakes);
    ck_assert_int_eq(game_is_calm(&stage.game), !alarms[_i].wakes && !alarms[_i].fires);
    stage_free(&stage);
}
END_TEST

static const struct {
    const char *grid;
    int farthest;
} beats[] = {{"S#e....#", 6}, {"S#e.t..#", 4}, {"S#e.G..#", 3}, {"S#e.D..#", 6}};

START_TEST(a_patrol_turns_at_walls_locks_and_signs)
{
    Stage stage;
    int farthest = 0;
    bool returned = false;

    stage_with(&stage, "sentry facing=east stance=patrol", beats[_i].grid);
    for (int tick = 0; tick < 20 * GAME_TICKS_PER_SECOND; tick++) {
        const int column = spot_of(stage.game.enemies[0].position).x;

        farthest = int_max(farthest, column);
        returned |= farthest > 2 && column == 2;
        stage_run(&stage, nothing, 1);
    }
    ck_assert(farthest == beats[_i].farthest && returned);
    stage_free(&stage);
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
    Stage stage;

    stage_with(&stage, chases[_i].enemy, chases[_i].grid);
    stage.game.enemies[0].state = ENEMY_CHASING;
    ck_assert_int_eq(stage_run_until(&stage, nothing, ON_HURT, 30 * GAME_TICKS_PER_SECOND),
                     chases[_i].arrives);
    stage_free(&stage);
}
END_TEST

START_TEST(every_kind_winds_up_visibly_for_longer_than_lag_and_reflex)
{
    enum { LAG_AND_REFLEX_TICKS = 18 };
    Stage stage;

    stage_with(&stage, enemy_names[_i], ">...\n...e");
    stage.game.enemies[0].state = ENEMY_CHASING;
    ck_assert(stage_run_until(&stage, nothing, ON_WIND_UP, 30 * GAME_TICKS_PER_SECOND));
    for (int tick = 0; tick < LAG_AND_REFLEX_TICKS; tick++) {
        stage_run(&stage, nothing, 1);
        ck_assert_int_eq(enemies_pose(&stage.game.enemies[0]), POSE_AIM);
    }
    ck_assert_int_eq(stage_player(&stage)->kit.health, MOST_HEALTH);
    ck_assert(stage_run_until(&stage, nothing, ON_HURT, 30 * GAME_TICKS_PER_SECOND));
    stage_free(&stage);
}
END_TEST

static const bool dodges[] = {false, true};

START_TEST(a_fireball_can_be_stepped_away_from)
{
    Stage stage;

    stage_with(&stage, "stoker facing=west", "......\n>....e\n......");
    ck_assert(stage_run_until(&stage, nothing, ON_FIREBALL, 30 * GAME_TICKS_PER_SECOND));
    enemies_wound(&stage.game, &stage.game.enemies[0], 100, stage_player(&stage));
    ck_assert_int_eq(stage_run_until(&stage, (Command){.strafe = (int8_t)dodges[_i]}, ON_HURT, 200),
                     !dodges[_i]);
    stage_free(&stage);
}
END_TEST

START_TEST(the_boss_does_not_flinch_and_drops_the_gold_key)
{
    Stage stage;
    Game *game = &stage.game;

    stage_with(&stage, "castellan", ">.e.G.");
    enemies_wound(game, &game->enemies[0], 10, stage_player(&stage));
    ck_assert_int_eq(game->enemies[0].state, ENEMY_WAKING);
    enemies_wound(game, &game->enemies[0], 5000, stage_player(&stage));
    stage_run(&stage, (Command){.forward = 1}, 3 * GAME_TICKS_PER_SECOND);
    ck_assert_int_eq(spot_of(stage_player(&stage)->position).x, 5);
    stage_free(&stage);
}
END_TEST

START_TEST(a_crowd_never_shares_a_cell_or_enters_a_wall)
{
    Stage stage;
    Game *game = &stage.game;

    stage_with(&stage, "wraith", "ee.#..ee\nee.D..ee\n...#.#..\n.#...#S.\nee.#....");
    for (int i = 0; i < game->enemy_count; i++)
        game->enemies[i].state = ENEMY_CHASING;
    for (int tick = 0; tick < 1500; tick++) {
        bool sound = true;

        stage_player(&stage)->kit.health = MOST_HEALTH;
        stage_run(&stage, (Command){.forward = 1, .turn = ANGLE_DEGREES(2)}, 1);
        for (int i = 0; i < game->enemy_count; i++) {
            sound &= !level_is_wall(&stage.level, spot_of(game->enemies[i].position));
            for (int other = 0; other < i; other++)
                sound &= !spot_equal(game->enemies[i].goal, game->enemies[other].goal);
        }
        ck_assert(sound);
    }
    stage_free(&stage);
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
