/* A player's attacks: their rate, queued presses, and what they strike. */
#include "support/fixture.h"
#include "support/runner.h"

#include "game/inventory_limits.h"
#include "game/opponents.h"
#include "game/weapons.h"

#include <stdio.h>

static const Command nothing = {0};
static const Command fire = {.fire = true};

static const struct {
    WeaponKind weapon;
    int shots_used;
} triggers[] = {
    {.weapon = WEAPON_POLE, .shots_used = 0},
    {.weapon = WEAPON_PISTOL, .shots_used = 6},
    {.weapon = WEAPON_REPEATER, .shots_used = 12},
    {.weapon = WEAPON_ORGAN, .shots_used = 25},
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
    test_game_run(&test_game, nothing, 3);
    test_game_run(&test_game, fire, 1);
    ck_assert_int_eq(player->inventory.ammo, 1);
    ck_assert(test_game_run_until(&test_game, nothing, GAME_EVENT_OUT_OF_AMMO, 20));
    test_game_run(&test_game, fire, 100);
    ck_assert(player->inventory.ammo == 0 && weapons_in_hand(player) == WEAPON_POLE);
    test_game_free(&test_game);
}
END_TEST

START_TEST(holding_fire_through_part_of_an_attack_queues_no_other)
{
    TestGame test_game;

    test_game_from_text(&test_game, ">...\n");
    test_game_run(&test_game, fire, weapon_defs[STARTING_WEAPON].cooldown_ticks);
    test_game_run(&test_game, nothing, GAME_TICKS_PER_SECOND);
    ck_assert_int_eq(test_game_player(&test_game)->inventory.ammo, START_AMMO - 1);
    test_game_free(&test_game);
}
END_TEST

/* A tap turns 7.5 degrees, so the best that tapping can do is to be 3.75 off. */
START_TEST(tapping_can_always_aim_but_a_wide_shot_misses)
{
    TestGame test_game;
    Player *player = test_game_player(&test_game);

    test_game_from_text(&test_game, "e = enemy sentry\ngrid\n>....................e\n");
    for (int tiles = 1; tiles <= 20; tiles++) {
        player->position = vec_of(21.5 - tiles, 0.5);
        player->facing = ANGLE_DEGREES(tiles % 2 == 0 ? 3.75 : -3.75);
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

TEST_SUITE("weapons", cases)
{
    ADD_FOR_EACH(cases, a_trigger_held_for_two_seconds_fires_at_the_weapons_rate, triggers);
    tcase_add_test(cases, an_early_press_is_kept_and_the_pole_follows_the_last_shot);
    tcase_add_test(cases, holding_fire_through_part_of_an_attack_queues_no_other);
    tcase_add_test(cases, tapping_can_always_aim_but_a_wide_shot_misses);
    ADD_FOR_EACH(cases, an_attack_strikes_the_nearest_in_reach_and_in_sight, aims);
}
