/* Which items are picked up, and what they give. */
#include "support/fixture.h"
#include "support/runner.h"

#include "game/player/items.h"

#include <stdio.h>

static const Command walk = {.forward = SPEED_WALK};

static const struct {
    const char *item;
    Inventory before, after;
    bool taken;
} pickups[] = {
    {.item = "stew", .before = {.health = 50}, .after = {.health = 60}, .taken = true},
    {.item = "tonic", .before = {.health = 90}, .after = {.health = 100}, .taken = true},
    {.item = "tonic", .before = {.health = 100}, .after = {.health = 100}, .taken = false},
    {.item = "dregs", .before = {.health = 11}, .after = {.health = 11}, .taken = false},
    {.item = "dregs", .before = {.health = 10}, .after = {.health = 11}, .taken = true},
    {.item = "powder",
     .before = {.health = 1, .ammo = 95},
     .after = {.health = 1, .ammo = 99},
     .taken = true},
    {.item = "powder",
     .before = {.health = 1, .ammo = 99},
     .after = {.health = 1, .ammo = 99},
     .taken = false},
    {.item = "chalice",
     .before = {.health = 1},
     .after = {.health = 1, .ammo = 0, .lives = 0, .score = 500},
     .taken = true},
    {.item = "coins",
     .before = {.health = 1, .ammo = 0, .lives = 1, .score = 39900},
     .after = {.health = 1, .ammo = 0, .lives = 2, .score = 40000},
     .taken = true},
    {.item = "flame",
     .before = {.health = 1, .ammo = 0, .lives = 9},
     .after = {.health = 100, .ammo = 25, .lives = 9},
     .taken = true},
};

START_TEST(an_item_is_taken_only_if_it_is_of_use)
{
    const Inventory *after = &pickups[_i].after;
    char map[64];
    TestGame test_game;
    Inventory *inventory = &test_game_player(&test_game)->inventory;

    snprintf(map, sizeof map, "i = item %s\ngrid\n>i.\n", pickups[_i].item);
    test_game_from_text(&test_game, map);
    *inventory = pickups[_i].before;
    inventory->weapons = 1U << WEAPON_POLE;
    ck_assert_int_eq(test_game_run_until(&test_game, walk, GAME_EVENT_PICKUP, 50),
                     pickups[_i].taken);
    ck_assert(inventory->health == after->health && inventory->ammo == after->ammo);
    ck_assert(inventory->lives == after->lives && inventory->score == after->score);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_better_weapon_is_taken_in_hand_and_a_worse_one_is_only_kept)
{
    TestGame test_game;
    const Inventory *inventory = &test_game_player(&test_game)->inventory;

    test_game_from_text(&test_game, "o = item organ\nr = item repeater\ngrid\n>o.r.\n");
    test_game_run(&test_game, walk, GAME_TICKS_PER_SECOND);
    ck_assert(inventory->chosen == WEAPON_ORGAN &&
              inventory_has_weapon(inventory, WEAPON_REPEATER));
    test_game_free(&test_game);
}
END_TEST

TEST_SUITE("items", cases)
{
    ADD_FOR_EACH(cases, an_item_is_taken_only_if_it_is_of_use, pickups);
    tcase_add_test(cases, a_better_weapon_is_taken_in_hand_and_a_worse_one_is_only_kept);
}
