/* Doors, their keys, and secret walls. */
#include "support/fixture.h"
#include "support/runner.h"

#include "game/world/collision.h"

#include <stdio.h>

static const Command nothing = {0};
static const Command walk = {.forward = SPEED_WALK};

static Vec position_in(const TestGame *test_game)
{
    return test_game->game.players[0].position;
}

static const struct {
    const char *key, *lock;
    bool opens;
} keys_and_locks[] = {
    {.key = "gold", .lock = "gold", .opens = true},
    {.key = "silver", .lock = "silver", .opens = true},
    {.key = "gold", .lock = "silver", .opens = false},
    {.key = "silver", .lock = "gold", .opens = false},
    {.key = "gold", .lock = "shadow", .opens = false},
};

START_TEST(a_door_opens_only_to_its_own_key)
{
    char map[128];
    TestGame test_game;

    snprintf(map, sizeof map, "k = item key-%s\nL = door lock=%s\ngrid\n>k..L.\n",
             keys_and_locks[_i].key, keys_and_locks[_i].lock);
    test_game_from_text(&test_game, map);
    ck_assert_int_eq(test_game_run_until(&test_game, walk, GAME_EVENT_LOCKED, 150),
                     !keys_and_locks[_i].opens);
    test_game_run(&test_game, walk, 100);
    ck_assert_int_eq(coord_of(test_game_player(&test_game)->position).x,
                     keys_and_locks[_i].opens ? 5 : 3);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_door_opens_for_a_walker_and_shuts_only_when_clear)
{
    TestGame test_game;

    test_game_from_text(&test_game, "grid\n#####\n>.D..\n#####\n");

    const Door *door = &test_game.game.world.doors[0];
    while (position_in(&test_game).x < FIXED_RATIO(5, 2)) {
        test_game_run(&test_game, walk, 1);
        ck_assert(door->state == DOOR_OPEN ||
                  position_in(&test_game).x <= 2 * FIXED_ONE - BODY_HALF_WIDTH);
    }
    test_game_run(&test_game, nothing, 10 * GAME_TICKS_PER_SECOND);
    ck_assert(door->state == DOOR_OPEN);
    test_game_run(&test_game, walk, GAME_TICKS_PER_SECOND);
    test_game_run(&test_game, nothing, GAME_TICKS_PER_SECOND);
    ck_assert(door->state == DOOR_SHUT && game_is_calm(&test_game.game));
    test_game_free(&test_game);
}
END_TEST

static const struct {
    const char *map;
    int stops_at;
} secrets[] = {
    {.map = "? = secret\ngrid\n>?....", .stops_at = 3},
    {.map = "? = secret\ngrid\n>?.#..", .stops_at = 2},
    {.map = "? = secret\ngrid\n>?#...", .stops_at = 1},
};

START_TEST(a_secret_wall_moves_two_tiles_or_until_blocked)
{
    TestGame test_game;

    test_game_from_text(&test_game, secrets[_i].map);
    test_game_run(&test_game, (Command){.use = true}, 1);
    test_game_run(&test_game, walk, 4 * GAME_TICKS_PER_SECOND);
    ck_assert_int_eq(position_in(&test_game).x, secrets[_i].stops_at * FIXED_ONE - BODY_HALF_WIDTH);
    ck_assert(game_is_calm(&test_game.game));
    test_game_free(&test_game);
}
END_TEST

TEST_SUITE("doors", cases)
{
    ADD_FOR_EACH(cases, a_door_opens_only_to_its_own_key, keys_and_locks);
    tcase_add_test(cases, a_door_opens_for_a_walker_and_shuts_only_when_clear);
    ADD_FOR_EACH(cases, a_secret_wall_moves_two_tiles_or_until_blocked, secrets);
}
