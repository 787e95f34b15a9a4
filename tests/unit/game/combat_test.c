/* The player's side of a fight: weapons, items, wounds and points. */
#include "support/fixture.h"
#include "support/runner.h"

#include "game/enemy.h"
#include "game/player.h"
#include "game/scoring.h"
#include "game/rules.h"
#include "game/weapons.h"

#include <stdio.h>

static const Command nothing = {0};
static const Command fire = {.fire = true};
static const Command walk = {.forward = 1};

static const struct {
    WeaponKind weapon;
    int shots_used;
} triggers[] = {{WEAPON_POLE, 0}, {WEAPON_PISTOL, 6}, {WEAPON_REPEATER, 12}, {WEAPON_ORGAN, 25}};

START_TEST(a_trigger_held_for_two_seconds_fires_at_the_weapons_rate)
{
    Stage stage;
    Kit *kit = &stage_player(&stage)->kit;

    stage_from_text(&stage, ">...\n");
    kit->weapons = (1U << WEAPON_COUNT) - 1;
    kit->ammo = 50;
    stage_run(&stage, (Command){.fire = true, .weapon = (uint8_t)(triggers[_i].weapon + 1)}, 100);
    ck_assert_int_eq(50 - kit->ammo, triggers[_i].shots_used);
    stage_free(&stage);
}
END_TEST

START_TEST(an_early_press_is_kept_and_the_pole_follows_the_last_shot)
{
    Stage stage;
    Player *player = stage_player(&stage);

    stage_from_text(&stage, ">...\n");
    player->kit.ammo = 2;
    stage_run(&stage, (Command){.fire = true, .weapon = WEAPON_ORGAN + 1}, 1);
    ck_assert(player->kit.ammo == 1 && player->kit.chosen == WEAPON_PISTOL);
    stage_run(&stage, nothing, 3);
    stage_run(&stage, fire, 1);
    ck_assert_int_eq(player->kit.ammo, 1);
    ck_assert(stage_run_until(&stage, nothing, ON_EMPTY, 20));
    stage_run(&stage, fire, 100);
    ck_assert(player->kit.ammo == 0 && weapons_in_hand(player) == WEAPON_POLE);
    stage_free(&stage);
}
END_TEST

/* A tap turns 7.5 degrees, so the best that tapping can do is to be 3.75 off. */
START_TEST(tapping_can_always_aim_but_a_wide_shot_misses)
{
    Stage stage;
    Player *player = stage_player(&stage);

    stage_from_text(&stage, "e = enemy sentry\ngrid\n>....................e\n");
    for (int cells = 1; cells <= 20; cells++) {
        player->position = vec_of(21.5 - cells, 0.5);
        player->facing = ANGLE_DEGREES(cells % 2 == 0 ? 3.75 : -3.75);
        ck_assert_int_eq(weapons_target(&stage.game, player), 0);
        player->facing = ANGLE_DEGREES(40);
        ck_assert_int_eq(weapons_target(&stage.game, player), -1);
    }
    stage_free(&stage);
}
END_TEST

static const struct {
    const char *grid;
    WeaponKind weapon;
    int target;
} aims[] = {
    {">.e.e", WEAPON_PISTOL, 0},  {"e.e.<", WEAPON_PISTOL, 1},  {">.#.e", WEAPON_PISTOL, -1},
    {">.D.e", WEAPON_PISTOL, -1}, {"e.>..", WEAPON_PISTOL, -1}, {">e...", WEAPON_POLE, 0},
    {">..e.", WEAPON_POLE, -1},
};

START_TEST(an_attack_strikes_the_nearest_in_reach_and_in_sight)
{
    char map[64];
    Stage stage;

    snprintf(map, sizeof map, "e = enemy sentry\ngrid\n%s\n", aims[_i].grid);
    stage_from_text(&stage, map);
    stage_player(&stage)->kit.chosen = aims[_i].weapon;
    ck_assert_int_eq(weapons_target(&stage.game, stage_player(&stage)), aims[_i].target);
    stage_free(&stage);
}
END_TEST

START_TEST(a_surprised_enemy_takes_double_then_flinches_dies_and_drops)
{
    Stage stage;
    Game *game = &stage.game;

    stage_from_text(&stage, "e = enemy warden facing=east\ngrid\n>..e.\n");
    enemies_wound(game, &game->enemies[0], 10, stage_player(&stage));
    ck_assert(game->enemies[0].health == 80 && enemies_pose(&game->enemies[0]) == POSE_PAIN);
    enemies_wound(game, &game->enemies[0], 10, stage_player(&stage));
    ck_assert_int_eq(game->enemies[0].health, 70);

    ck_assert(stage_run_until(&stage, fire, ON_KILL, 200));
    ck_assert(game->deeds.kills == 1 && stage_player(&stage)->kit.score == 500);
    ck_assert(stage_run_until(&stage, walk, ON_PICKUP, 100));
    ck_assert_int_eq(stage_player(&stage)->kit.chosen, WEAPON_REPEATER);
    stage_run(&stage, nothing, GAME_TICKS_PER_SECOND);
    ck_assert_int_eq(enemies_pose(&game->enemies[0]), POSE_DEAD);
    stage_free(&stage);
}
END_TEST

static const struct {
    const char *item;
    Kit before, after; /* health, ammo, lives and score */
    bool taken;
} pickups[] = {
    {"stew", {50}, {60}, true},
    {"tonic", {90}, {100}, true},
    {"tonic", {100}, {100}, false},
    {"dregs", {11}, {11}, false},
    {"dregs", {10}, {11}, true},
    {"powder", {1, 95}, {1, 99}, true},
    {"powder", {1, 99}, {1, 99}, false},
    {"chalice", {1}, {1, 0, 0, 500}, true},
    {"coins", {1, 0, 1, 39900}, {1, 0, 2, 40000}, true},
    {"flame", {1, 0, 9}, {100, 25, 9}, true},
};

START_TEST(an_item_is_taken_only_if_it_is_of_use)
{
    const Kit *after = &pickups[_i].after;
    char map[64];
    Stage stage;
    Kit *kit = &stage_player(&stage)->kit;

    snprintf(map, sizeof map, "i = item %s\ngrid\n>i.\n", pickups[_i].item);
    stage_from_text(&stage, map);
    *kit = pickups[_i].before;
    kit->weapons = 1U << WEAPON_POLE;
    ck_assert_int_eq(stage_run_until(&stage, walk, ON_PICKUP, 50), pickups[_i].taken);
    ck_assert(kit->health == after->health && kit->ammo == after->ammo);
    ck_assert(kit->lives == after->lives && kit->score == after->score);
    stage_free(&stage);
}
END_TEST

START_TEST(skill_scales_wounds_and_death_costs_a_life)
{
    Stage stage;
    Player *player = stage_player(&stage);

    stage_from_text(&stage, ">...\n");
    for (int skill = SKILL_LEAST; skill <= SKILL_MOST; skill++) {
        stage.game.skill = skill;
        player->kit.health = 100;
        player_hurt(&stage.game, player, 40, player->position);
        ck_assert_int_eq(player->kit.health, 100 - 10 * skill);
    }
    player_hurt(&stage.game, player, 200, player->position);
    stage_run(&stage, walk, GAME_DYING_TICKS - 1);
    ck_assert(stage.game.phase == PHASE_PLAYING && vec_equal(player->position, vec_of(0.5, 0.5)));
    stage_run(&stage, walk, 1);
    ck_assert(stage.game.phase == PHASE_LOST && player->kit.lives == FIRST_LIVES - 1);
    stage_free(&stage);
}
END_TEST

START_TEST(the_exit_pays_for_what_is_complete_and_for_time_under_par)
{
    Stage stage;

    stage_from_text(&stage, "par = 30\nx = exit\n$ = item coins\n? = secret\ngrid\n?>$...x\n");
    ck_assert(stage_run_until(&stage, walk, ON_EXIT, 100));
    ck_assert_int_eq(stage.game.phase, PHASE_WON);
    ck_assert_int_eq(stage_player(&stage)->kit.score, 100 + 10000 + 29 * 100);

    const int ticks = stage.game.ticks;
    stage_run(&stage, walk, 10);
    ck_assert_int_eq(stage.game.ticks, ticks);
    stage_free(&stage);
}
END_TEST

TEST_SUITE("combat", cases)
{
    ADD_FOR_EACH(cases, a_trigger_held_for_two_seconds_fires_at_the_weapons_rate, triggers);
    tcase_add_test(cases, an_early_press_is_kept_and_the_pole_follows_the_last_shot);
    tcase_add_test(cases, tapping_can_always_aim_but_a_wide_shot_misses);
    ADD_FOR_EACH(cases, an_attack_strikes_the_nearest_in_reach_and_in_sight, aims);
    tcase_add_test(cases, a_surprised_enemy_takes_double_then_flinches_dies_and_drops);
    ADD_FOR_EACH(cases, an_item_is_taken_only_if_it_is_of_use, pickups);
    tcase_add_test(cases, skill_scales_wounds_and_death_costs_a_life);
    tcase_add_test(cases, the_exit_pays_for_what_is_complete_and_for_time_under_par);
}
