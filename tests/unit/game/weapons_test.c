/* A player's attacks: their rate, queued presses, and what they strike. */
#include "support/fixture.h"
#include "support/runner.h"

#include "game/player/opponents.h"
#include "game/player/weapons.h"
#include "level/rules/rule_set.h"
#include "level/rules/rule_sets.h"

#include <stdio.h>

static const Command nothing = {0};
static const Command fire = {.fire = true};

static const struct {
    WeaponKind weapon;
    int shots_used;
} triggers[] = {
    {.weapon = WEAPON_POLE, .shots_used = 0},
    {.weapon = WEAPON_PISTOL, .shots_used = 3},
    {.weapon = WEAPON_REPEATER, .shots_used = 8},
    {.weapon = WEAPON_ORGAN, .shots_used = 8},
};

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
    test_game_run(&test_game, nothing, 15);
    test_game_run(&test_game, fire, 1);
    ck_assert_int_eq(player->inventory.ammo, 1);
    ck_assert(test_game_run_until(&test_game, nothing, GAME_EVENT_OUT_OF_AMMO, 25));
    test_game_run(&test_game, fire, 100);
    ck_assert(player->inventory.ammo == 0 && weapons_in_hand(player) == WEAPON_POLE);
    test_game_free(&test_game);
}
END_TEST

START_TEST(holding_fire_through_part_of_an_attack_queues_no_other)
{
    TestGame test_game;

    test_game_from_text(&test_game, ">...\n");
    test_game_run(&test_game, fire,
                  rule_sets_current()->weapons[rule_sets_current()->start_weapon].cooldown_ticks);
    test_game_run(&test_game, nothing, GAME_TICKS_PER_SECOND);
    ck_assert_int_eq(test_game_player(&test_game)->inventory.ammo,
                     rule_sets_current()->start_ammo - 1);
    test_game_free(&test_game);
}
END_TEST

/* A tap turns 15 degrees, so even a tap too few or too many still aims. */
START_TEST(tapping_can_always_aim_but_a_wide_shot_misses)
{
    TestGame test_game;
    Player *player = test_game_player(&test_game);

    test_game_from_text(&test_game, "e = enemy sentry\ngrid\n>....................e\n");
    for (int tiles = 1; tiles <= 20; tiles++) {
        player->position = vec_of(21.5 - tiles, 0.5);
        player->facing = ANGLE_DEGREES(tiles % 2 == 0 ? 19 : -19);
        ck_assert_int_eq(weapons_find_target(&test_game.game, player), 0);
        player->facing = ANGLE_DEGREES(40);
        ck_assert_int_eq(weapons_find_target(&test_game.game, player), NO_OPPONENT);
    }
    test_game_free(&test_game);
}
END_TEST

static const struct {
    const char *grid;
    WeaponKind weapon;
    int target;
} aims[] = {
    {.grid = ">.e.e", .weapon = WEAPON_PISTOL, .target = 0},
    {.grid = "e.e.<", .weapon = WEAPON_PISTOL, .target = 1},
    {.grid = ">.#.e", .weapon = WEAPON_PISTOL, .target = NO_OPPONENT},
    {.grid = ">.D.e", .weapon = WEAPON_PISTOL, .target = NO_OPPONENT},
    {.grid = "e.>..", .weapon = WEAPON_PISTOL, .target = NO_OPPONENT},
    {.grid = ">e...", .weapon = WEAPON_POLE, .target = 0},
    {.grid = ">..e.", .weapon = WEAPON_POLE, .target = NO_OPPONENT},
};

START_TEST(an_attack_strikes_the_nearest_in_reach_and_in_sight)
{
    char map[64];
    TestGame test_game;

    snprintf(map, sizeof map, "e = enemy sentry\ngrid\n%s\n", aims[_i].grid);
    test_game_from_text(&test_game, map);
    test_game_player(&test_game)->inventory.chosen = aims[_i].weapon;
    ck_assert_int_eq(weapons_find_target(&test_game.game, test_game_player(&test_game)),
                     aims[_i].target);
    test_game_free(&test_game);
}
END_TEST

static const char three_hounds[] = "h = enemy hound facing=east\ngrid\n...h...\n>..h...\n...h...\n";

static void attack_once(TestGame *test_game, WeaponKind weapon)
{
    test_game_player(test_game)->inventory.weapons |= 1U << weapon;
    test_game_run(test_game, (Command){.fire = true, .weapon = (uint8_t)(weapon + 1)}, 1);
    test_game_run(test_game, nothing, GAME_TICKS_PER_SECOND / 2);
}

static const struct {
    WeaponKind weapon;
    int kills;
} packs[] = {{WEAPON_PISTOL, 1}, {WEAPON_REPEATER, 3}, {WEAPON_ORGAN, 3}};

START_TEST(one_press_of_a_wide_gun_takes_a_pack)
{
    TestGame test_game;

    test_game_from_text(&test_game, three_hounds);
    test_game_restart(&test_game, DEFAULT_SKILL, 0);
    attack_once(&test_game, packs[_i].weapon);
    ck_assert_int_eq(test_game.game.stats.kills, packs[_i].kills);
    test_game_free(&test_game);
}
END_TEST

START_TEST(against_armour_the_pistol_outdoes_the_repeater_for_its_ammo)
{
    int damage_per_ammo[WEAPON_COUNT];

    for (WeaponKind weapon = WEAPON_PISTOL; weapon <= WEAPON_REPEATER; weapon++) {
        TestGame test_game;
        Game *game = &test_game.game;

        test_game_from_text(&test_game, "e = enemy castellan\ngrid\n>..e\n");
        game->enemies[0].state = ENEMY_CHASING;
        attack_once(&test_game, weapon);
        damage_per_ammo[weapon] =
            (rule_sets_current()->enemies[ENEMY_CASTELLAN].health[MAX_SKILL - 1] -
             game->enemies[0].health) /
            (rule_sets_current()->start_ammo - test_game_player(&test_game)->inventory.ammo);
        test_game_free(&test_game);
    }
    ck_assert(damage_per_ammo[WEAPON_PISTOL] == 30 && damage_per_ammo[WEAPON_REPEATER] == 16);
}
END_TEST

START_TEST(the_pole_kills_the_unaware_and_wakes_nobody)
{
    TestGame test_game;

    test_game_from_text(&test_game, "e = enemy warden facing=east\ngrid\n>e..e\n");
    attack_once(&test_game, WEAPON_POLE);
    ck_assert(test_game.game.stats.kills == 1 && !enemy_is_awake(&test_game.game.enemies[1]));
    test_game_free(&test_game);
}
END_TEST

START_TEST(the_organ_gun_throws_an_enemy_back_and_into_lava_if_there_is_any)
{
    static const char *const maps[] = {
        "e = enemy warden facing=west\ngrid\n>.e......\n",
        "e = enemy warden facing=west\nL = floor hazard=lava\ngrid\n>.e.L....\n"};
    TestGame test_game;
    const Game *game = &test_game.game;

    test_game_from_text(&test_game, maps[_i]);
    test_game.game.enemies[0].state = ENEMY_CHASING;
    attack_once(&test_game, WEAPON_ORGAN);
    ck_assert_int_ge(coord_of(game->enemies[0].position).x, 4);
    ck_assert_int_eq(game->stats.kills, _i);
    test_game_free(&test_game);
}
END_TEST

TEST_SUITE("weapons", cases)
{
    ADD_FOR_EACH(cases, one_press_of_a_wide_gun_takes_a_pack, packs);
    tcase_add_test(cases, against_armour_the_pistol_outdoes_the_repeater_for_its_ammo);
    tcase_add_test(cases, the_pole_kills_the_unaware_and_wakes_nobody);
    tcase_add_loop_test(cases, the_organ_gun_throws_an_enemy_back_and_into_lava_if_there_is_any, 0,
                        2);
    ADD_FOR_EACH(cases, a_trigger_held_for_two_seconds_fires_at_the_weapons_rate, triggers);
    tcase_add_test(cases, an_early_press_is_kept_and_the_pole_follows_the_last_shot);
    tcase_add_test(cases, holding_fire_through_part_of_an_attack_queues_no_other);
    tcase_add_test(cases, tapping_can_always_aim_but_a_wide_shot_misses);
    ADD_FOR_EACH(cases, an_attack_strikes_the_nearest_in_reach_and_in_sight, aims);
}
