/* Lighting lamps by hand and by flare, and what follows: oil, exits, reserves and checkpoints. */
#include "unit/game/dark_fixture.h"

#include "game/light/flares.h"
#include "game/light/light.h"
#include "game/multiplayer.h"
#include "game/player/player_damage.h"
#include "level/rules/rule_set.h"
#include "level/rules/rule_sets.h"

static const Command nothing = {0};
static const Command walk = {.forward = SPEED_WALK};

START_TEST(a_lamp_takes_oil_blooms_fills_in_the_map_and_wakes_sleepers)
{
    static const TileCoord far = {6, 0};
    TestGame test_game;
    const Game *game = &test_game.game;

    dark_game_open(&test_game, "sentry stance=sleep", "<l.....#\n.....e.#");
    ck_assert(test_game_run_until(&test_game, (Command){.turn = ANGLE_HALF, .use = true},
                                  GAME_EVENT_LAMP_LIT, 1));
    ck_assert_int_eq(game->players[0].inventory.oil, rule_sets_current()->start_oil - 1);
    ck_assert(world_tile_state(&game->world, (TileCoord){5, 0}).seen);
    ck_assert(enemy_is_awake(&game->enemies[0]));
    ck_assert(!light_is_tile_lit(game, (TileCoord){5, 0}));
    test_game_run(&test_game, nothing, LAMP_BLOOM_TICKS);
    ck_assert(light_is_tile_lit(game, (TileCoord){5, 0}) && !light_is_tile_lit(game, far));
    ck_assert(game->stats.lamps == 1 && game->players[0].inventory.score == 100);
    test_game_free(&test_game);
}
END_TEST

static const struct {
    const char *grid;
    int oil;
    bool is_shuttered, lights;
} tries[] = {
    {.grid = ">..l", .oil = 0, .lights = false},
    {.grid = ">&.l", .oil = 0, .lights = true},
    {.grid = ">..L", .oil = 0, .lights = true},
    {.grid = ">..f", .oil = 0, .lights = true},
    {.grid = ">..l", .oil = 1, .is_shuttered = true, .lights = false},
    {.grid = ">~~l", .oil = 1, .lights = false},
};

START_TEST(a_lamp_needs_a_flame_and_only_a_small_one_needs_oil)
{
    TestGame test_game;

    dark_game_open(&test_game, "sentry", tries[_i].grid);
    test_game_player(&test_game)->inventory.oil = tries[_i].oil;
    test_game_player(&test_game)->is_shuttered = tries[_i].is_shuttered;
    ck_assert(test_game_run_until(
        &test_game, walk, tries[_i].lights ? GAME_EVENT_LAMP_LIT : GAME_EVENT_CANNOT_LIGHT, 50));
    ck_assert_int_eq(test_game.game.lamps[0].is_lit, tries[_i].lights);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_flare_lights_a_far_lamp_that_is_roughly_ahead)
{
    TestGame test_game;

    dark_game_open(&test_game, "sentry", ">.%%%%%%%%.\n..%%%%%%%%.\n..%%%%%%%%l");
    test_game_run(&test_game, (Command){.flare = true}, 1);
    ck_assert(test_game_run_until(&test_game, nothing, GAME_EVENT_LAMP_LIT, 100));
    ck_assert_int_eq(test_game_player(&test_game)->inventory.oil,
                     rule_sets_current()->start_oil - 1);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_flare_lights_a_patch_for_eight_seconds)
{
    static const TileCoord patch = {8, 0};
    TestGame test_game;

    dark_game_open(&test_game, "sentry", ">............#l");
    test_game_run(&test_game, (Command){.flare = true}, 1);
    test_game_run(&test_game, nothing, rule_sets_current()->flare_burn_ticks);
    ck_assert(light_is_tile_lit(&test_game.game, patch));
    test_game_run(&test_game, nothing, GAME_TICKS_PER_SECOND);
    ck_assert(!light_is_tile_lit(&test_game.game, patch));
    test_game_free(&test_game);
}
END_TEST

START_TEST(the_exit_opens_with_the_last_great_lamp_which_brings_its_own_reserves)
{
    TestGame test_game;
    const Game *game = &test_game.game;
    Player *player = test_game_player(&test_game);

    dark_game_open(&test_game, "sentry stance=reserve", "e#L...>x...L#e");
    ck_assert(test_game_run_until(&test_game, walk, GAME_EVENT_EXIT_SHUT, 50));
    player->position = vec_of(3.5, 0.5);
    ck_assert(test_game_run_until(&test_game, nothing, GAME_EVENT_REINFORCEMENT, 200));
    test_game_run(&test_game, nothing, 500);
    ck_assert(enemy_is_alive(&game->enemies[0]) && !enemy_is_alive(&game->enemies[1]));
    ck_assert(test_game_run_until(&test_game, walk, GAME_EVENT_EXIT_SHUT, 100));

    player->position = vec_of(10.5, 0.5);
    ck_assert(test_game_run_until(&test_game, nothing, GAME_EVENT_EXIT_OPEN, 1));
    player->position = vec_of(6.5, 0.5);
    ck_assert(test_game_run_until(&test_game, walk, GAME_EVENT_EXIT, 50));
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_life_spent_returns_the_player_to_the_great_lamp_with_the_floor_as_it_was)
{
    TestGame test_game;
    Game *game = &test_game.game;
    Player *player = test_game_player(&test_game);

    dark_game_open(&test_game, "sentry", "..L.......#e\n>.........##");
    test_game_burn_enemy(game, 0, 1000);
    test_game_run(&test_game, walk, 150);
    player->inventory.lives = _i + 1;
    player_hurt(game, player, 1000, player->position, (Cause){0});
    test_game_run(&test_game, nothing, GAME_DYING_TICKS);
    ck_assert_int_eq(game_can_revive(game), _i == 1);
    if (_i == 1) {
        game_revive(game);
        ck_assert(game->phase == PHASE_PLAYING && player->inventory.health == MAX_HEALTH);
        ck_assert(coord_equal(coord_of(player->position), (TileCoord){0, 1}));
        ck_assert(game->lamps[0].is_lit && game->stats.kills == 1);
    }
    test_game_free(&test_game);
}
END_TEST

static void open_for_two(TestGame *test_game, GameMode mode, const char *grid)
{
    dark_game_open(test_game, "sentry", grid);
    multiplayer_begin(&test_game->game, mode);
    for (int seat = 0; seat < 2; seat++) {
        multiplayer_enter(&test_game->game, seat);
        test_game->game.players[seat].position = vec_of(4.5 + 6 * seat, 0.5);
        test_game->game.players[seat].shield_ticks = 0;
    }
}

static void run_room(Game *game, int ticks)
{
    const Command commands[GAME_MAX_PLAYERS] = {{0}};

    for (int i = 0; i < ticks; i++)
        game_tick(game, commands);
}

START_TEST(a_fallen_friend_is_revived_where_they_lie_or_else_comes_back_in_time)
{
    const bool is_helped = _i == 1;
    TestGame test_game;
    Game *game = &test_game.game;
    Player *fallen = &game->players[1];

    open_for_two(&test_game, GAME_COOP, ">...........#l");
    player_hurt(game, fallen, 1000, fallen->position, (Cause){0});
    run_room(game, 5 * GAME_TICKS_PER_SECOND);
    ck_assert(!player_is_alive(fallen));
    if (is_helped)
        game->players[0].position = vec_of(9.5, 0.5);
    run_room(game, is_helped ? 1 : rule_sets_current()->modes[GAME_COOP].fallen_ticks);
    ck_assert(player_is_alive(fallen));
    ck_assert_int_eq(coord_of(fallen->position).x, is_helped ? 10 : 0);
    test_game_free(&test_game);
}
END_TEST

START_TEST(in_a_deathmatch_a_lamp_belongs_to_whoever_lit_it_last)
{
    static const TileCoord beside = {2, 0};
    TestGame test_game;
    Game *game = &test_game.game;

    open_for_two(&test_game, GAME_DEATHMATCH, "l..........>");
    for (int seat = 0; seat < 2; seat++) {
        Command commands[GAME_MAX_PLAYERS] = {{0}};

        game->players[seat].position = vec_of(1.5, 0.5);
        game->players[seat].facing = ANGLE_HALF;
        commands[seat].use = true;
        game_tick(game, commands);
        run_room(game, 4 * GAME_TICKS_PER_SECOND);
        game->players[seat].position = vec_of(8.5 + seat, 0.5);
        ck_assert_uint_eq(light_lamp_seats(game, beside), 1U << seat);
    }
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_great_lamp_lit_from_a_doorway_sets_the_checkpoint_on_its_side)
{
    TestGame test_game;

    dark_game_open(&test_game, "sentry", "######\n>..D.L\n######");
    test_game.game.world.doors[0].state = DOOR_OPEN;
    test_game_player(&test_game)->position = vec_of(3.6, 1.5);
    ck_assert(test_game_run_until(&test_game, nothing, GAME_EVENT_LAMP_LIT, 1));
    ck_assert(test_game.game.checkpoint.is_set);
    ck_assert(coord_equal(test_game.game.checkpoint.coord, (TileCoord){4, 1}));
    test_game_free(&test_game);
}
END_TEST

TEST_SUITE("lamps", cases)
{
    tcase_add_test(cases, a_lamp_takes_oil_blooms_fills_in_the_map_and_wakes_sleepers);
    ADD_FOR_EACH(cases, a_lamp_needs_a_flame_and_only_a_small_one_needs_oil, tries);
    tcase_add_test(cases, a_flare_lights_a_far_lamp_that_is_roughly_ahead);
    tcase_add_test(cases, a_flare_lights_a_patch_for_eight_seconds);
    tcase_add_test(cases, the_exit_opens_with_the_last_great_lamp_which_brings_its_own_reserves);
    tcase_add_loop_test(
        cases, a_life_spent_returns_the_player_to_the_great_lamp_with_the_floor_as_it_was, 0, 2);
    tcase_add_loop_test(cases, a_fallen_friend_is_revived_where_they_lie_or_else_comes_back_in_time,
                        0, 2);
    tcase_add_test(cases, in_a_deathmatch_a_lamp_belongs_to_whoever_lit_it_last);
    tcase_add_test(cases, a_great_lamp_lit_from_a_doorway_sets_the_checkpoint_on_its_side);
}
