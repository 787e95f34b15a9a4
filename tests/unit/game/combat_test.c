/* The player's side of a fight: weapons, items, wounds and points. */
#include "support/fixture.h"
#include "support/runner.h"

#include "game/enemy.h"
#include "game/player.h"
#include "game/rules.h"
#include "game/scoring.h"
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
    TestGame test_game;
    Inventory *inventory = &test_game_player(&test_game)->inventory;

    test_game_from_text(&test_game, ">...\n");
    inventory->weapons = (1U << WEAPON_COUNT) - 1;
    inventory->ammo = 50;
    test_game_run(&test_game, (Command){.fire = true, .weapon = (uint8_t)(triggers[_i].weapon + 1)},
                  100);
    ck_assert_int_eq(50 - inventory->ammo, triggers[_i].shots_used);
    test_game_free(&test_game);
}
END_TEST

START_TEST(an_early_press_is_kept_and_the_pole_follows_the_last_shot)
{
    TestGame test_game;
    Player *player = test_game_player(&test_game);

    test_game_from_text(&test_game, ">...\n");
    player->inventory.ammo = 2;
    test_game_run(&test_game, (Command){.fire = true, .weapon = WEAPON_ORGAN + 1}, 1);
    ck_assert(player->inventory.ammo == 1 && player->inventory.chosen == WEAPON_PISTOL);
    test_game_run(&test_game, nothing, 3);
    test_game_run(&test_game, fire, 1);
    ck_assert_int_eq(player->inventory.ammo, 1);
    ck_assert(test_game_run_until(&test_game, nothing, GAME_EVENT_EMPTY, 20));
    test_game_run(&test_game, fire, 100);
    ck_assert(player->inventory.ammo == 0 && weapons_in_hand(player) == WEAPON_POLE);
    test_game_free(&test_game);
}
END_TEST

/* A tap turns 7.5 degrees, so the best that tapping can do is to be 3.75 off. */
START_TEST(tapping_can_always_aim_but_a_wide_shot_misses)
{
    TestGame test_game;
    Player *player = test_game_player(&test_game);

    test_game_from_text(&test_game, "e = enemy sentry\ngrid\n>....................e\n");
    for (int cells = 1; cells <= 20; cells++) {
        player->position = vec_of(21.5 - cells, 0.5);
        player->facing = ANGLE_DEGREES(cells % 2 == 0 ? 3.75 : -3.75);
        ck_assert_int_eq(weapons_target(&test_game.game, player), 0);
        player->facing = ANGLE_DEGREES(40);
        ck_assert_int_eq(weapons_target(&test_game.game, player), -1);
    }
    test_game_free(&test_game);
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
    TestGame test_game;

    snprintf(map, sizeof map, "e = enemy sentry\ngrid\n%s\n", aims[_i].grid);
    test_game_from_text(&test_game, map);
    test_game_player(&test_game)->inventory.chosen = aims[_i].weapon;
    ck_assert_int_eq(weapons_target(&test_game.game, test_game_player(&test_game)),
                     aims[_i].target);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_surprised_enemy_takes_double_then_flinches_dies_and_drops)
{
    TestGame test_game;
    Game *game = &test_game.game;

    test_game_from_text(&test_game, "e = enemy warden facing=east\ngrid\n>..e.\n");
    enemy_hurt(game, &game->enemies[0], 10, test_game_player(&test_game));
    ck_assert(game->enemies[0].health == 80 && enemy_pose(&game->enemies[0]) == POSE_PAIN);
    enemy_hurt(game, &game->enemies[0], 10, test_game_player(&test_game));
    ck_assert_int_eq(game->enemies[0].health, 70);

    ck_assert(test_game_run_until(&test_game, fire, GAME_EVENT_KILL, 200));
    ck_assert(game->stats.kills == 1 && test_game_player(&test_game)->inventory.score == 500);
    ck_assert(test_game_run_until(&test_game, walk, GAME_EVENT_PICKUP, 100));
    ck_assert_int_eq(test_game_player(&test_game)->inventory.chosen, WEAPON_REPEATER);
    test_game_run(&test_game, nothing, GAME_TICKS_PER_SECOND);
    ck_assert_int_eq(enemy_pose(&game->enemies[0]), POSE_DEAD);
    test_game_free(&test_game);
}
END_TEST

static const struct {
    const char *item;
    Inventory before, after; /* health, ammo, lives and score */
    bool taken;
} item_spawns[] = {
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
    const Inventory *after = &item_spawns[_i].after;
    char map[64];
    TestGame test_game;
    Inventory *inventory = &test_game_player(&test_game)->inventory;

    snprintf(map, sizeof map, "i = item %s\ngrid\n>i.\n", item_spawns[_i].item);
    test_game_from_text(&test_game, map);
    *inventory = item_spawns[_i].before;
    inventory->weapons = 1U << WEAPON_POLE;
    ck_assert_int_eq(test_game_run_until(&test_game, walk, GAME_EVENT_PICKUP, 50),
                     item_spawns[_i].taken);
    ck_assert(inventory->health == after->health && inventory->ammo == after->ammo);
    ck_assert(inventory->lives == after->lives && inventory->score == after->score);
    test_game_free(&test_game);
}
END_TEST

START_TEST(skill_scales_wounds_and_death_costs_a_life)
{
    TestGame test_game;
    Player *player = test_game_player(&test_game);

    test_game_from_text(&test_game, ">...\n");
    for (int skill = SKILL_MIN; skill <= SKILL_MAX; skill++) {
        test_game.game.skill = skill;
        player->inventory.health = 100;
        player_hurt(&test_game.game, player, 40, player->position);
        ck_assert_int_eq(player->inventory.health, 100 - 10 * skill);
    }
    player_hurt(&test_game.game, player, 200, player->position);
    test_game_run(&test_game, walk, GAME_DYING_TICKS - 1);
    ck_assert(test_game.game.phase == PHASE_PLAYING &&
              vec_equal(player->position, vec_of(0.5, 0.5)));
    test_game_run(&test_game, walk, 1);
    ck_assert(test_game.game.phase == PHASE_LOST && player->inventory.lives == START_LIVES - 1);
    test_game_free(&test_game);
}
END_TEST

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

TEST_SUITE("combat", cases)
{
    ADD_FOR_EACH(cases, a_trigger_held_for_two_seconds_fires_at_the_weapons_rate, triggers);
    tcase_add_test(cases, an_early_press_is_kept_and_the_pole_follows_the_last_shot);
    tcase_add_test(cases, tapping_can_always_aim_but_a_wide_shot_misses);
    ADD_FOR_EACH(cases, an_attack_strikes_the_nearest_in_reach_and_in_sight, aims);
    tcase_add_test(cases, a_surprised_enemy_takes_double_then_flinches_dies_and_drops);
    ADD_FOR_EACH(cases, an_item_is_taken_only_if_it_is_of_use, item_spawns);
    tcase_add_test(cases, skill_scales_wounds_and_death_costs_a_life);
    tcase_add_test(cases, the_exit_pays_for_what_is_complete_and_for_time_under_par);
}
