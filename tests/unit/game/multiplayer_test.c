/* The rules of co-op and deathmatch: seats, respawning, frags and shared keys. */
#include "unit/game/dark_fixture.h"

#include "game/multiplayer.h"
#include "game/player/player_damage.h"
#include "level/rules/rule_sets.h"

static const char hall[] =
    "dimhall-map 1\nk = item key-gold\np = item powder\nG = door lock=gold\nx = exit\n"
    "s = enemy sentry stance=ambush\ngrid\n"
    "###########\n#>......Gx#\n#k.p....###\n#######s###\n";

static void begin_shared_game(TestGame *test_game, GameMode mode, int players)
{
    test_game_from_text(test_game, hall);
    multiplayer_begin(&test_game->game, mode);
    for (int seat = 0; seat < players; seat++)
        multiplayer_enter(&test_game->game, seat);
}

static void run_seat(TestGame *test_game, int seat, Command command, int ticks)
{
    Command commands[GAME_MAX_PLAYERS] = {{0}};

    commands[seat] = command;
    for (int i = 0; i < ticks; i++)
        game_tick(&test_game->game, commands);
}

static void face_each_other(Player players[])
{
    players[0].position = vec_of(1.5, 1.5);
    players[1].position = vec_of(3.0, 1.5);
    players[0].facing = 0;
    players[1].facing = ANGLE_HALF;
}

START_TEST(everyone_begins_in_a_tile_of_their_own)
{
    TestGame test_game;
    const Player *players = test_game.game.players;

    begin_shared_game(&test_game, _i == 0 ? GAME_COOP : GAME_DEATHMATCH, GAME_MAX_PLAYERS);
    for (int i = 0; i < GAME_MAX_PLAYERS; i++) {
        ck_assert_int_eq(
            world_tile_state(&test_game.game.world, coord_of(players[i].position)).kind,
            TILE_STATE_OPEN);
        for (int j = 0; j < i; j++)
            ck_assert(player_is_alive(&players[i]) &&
                      !vec_equal(players[i].position, players[j].position));
    }
    ck_assert_int_eq(test_game.game.enemy_count, _i == 0);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_frag_is_counted_and_the_victim_respawns_shielded)
{
    TestGame test_game;
    Player *players = test_game.game.players;
    int seats[GAME_MAX_PLAYERS];

    begin_shared_game(&test_game, GAME_DEATHMATCH, 2);
    face_each_other(players);
    run_seat(&test_game, 1, (Command){.fire = true}, rule_sets_current()->shield_ticks - 1);
    ck_assert(players[0].inventory.health == 100 && players[0].shield_ticks > 0 &&
              players[1].shield_ticks == 0);
    while (player_is_alive(&players[0]) && test_game.game.ticks < 1000)
        run_seat(&test_game, 1, (Command){.fire = true}, 1);
    ck_assert(players[1].frags == 1 && players[0].deaths == 1 && players[0].frags == 0);
    ck_assert(multiplayer_rank(&test_game.game, seats) == 2 && seats[0] == 1);

    run_seat(&test_game, 1, (Command){0}, GAME_DYING_TICKS + 1);
    ck_assert(players[0].inventory.health == 100 && players[0].shield_ticks > 0 &&
              players[0].deaths == 1);
    ck_assert_int_gt(vec_chebyshev_distance(players[0].position, players[1].position),
                     2 * FIXED_ONE);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_deathmatch_ends_by_frags_or_by_time_and_not_by_the_exit)
{
    TestGame test_game;
    Game *game = &test_game.game;

    begin_shared_game(&test_game, GAME_DEATHMATCH, 1);
    face_each_other(game->players);
    run_seat(&test_game, 0, (Command){.forward = SPEED_WALK}, 200);
    ck_assert(coord_of(game->players[0].position).x == 8 && game->phase == PHASE_PLAYING);
    if (_i == 0)
        game->players[0].frags = rule_sets_current()->modes[GAME_DEATHMATCH].frags_to_win;
    else
        game->ticks =
            rule_sets_current()->modes[GAME_DEATHMATCH].round_seconds * GAME_TICKS_PER_SECOND - 1;
    run_seat(&test_game, 0, (Command){0}, 1);
    ck_assert_int_eq(game->phase, PHASE_WON);
    test_game_free(&test_game);
}
END_TEST

START_TEST(co_op_players_cannot_hurt_each_other_and_share_keys_for_good)
{
    TestGame test_game;
    Player *players = test_game.game.players;

    begin_shared_game(&test_game, GAME_COOP, 2);
    face_each_other(players);
    run_seat(&test_game, 1, (Command){.fire = true}, 2 * rule_sets_current()->shield_ticks);
    ck_assert_int_eq(players[0].inventory.health, 100);

    players[1].position = vec_of(1.5, 2.5);
    run_seat(&test_game, 1, (Command){0}, 1);
    multiplayer_leave(&test_game.game, 1);
    player_hurt(&test_game.game, &players[0], 1000, players[0].position, (Cause){0});
    run_seat(&test_game, 0, (Command){0}, GAME_DYING_TICKS + 1);
    multiplayer_enter(&test_game.game, 5);
    ck_assert(player_is_alive(&players[0]) && test_game.game.phase == PHASE_PLAYING);
    ck_assert(lock_opens_with(LOCK_GOLD, players[0].keys) &&
              lock_opens_with(LOCK_GOLD, players[5].keys));
    test_game_free(&test_game);
}
END_TEST

START_TEST(supplies_come_back_and_keys_do_not)
{
    TestGame test_game;
    Game *game = &test_game.game;

    begin_shared_game(&test_game, GAME_DEATHMATCH, 2);
    game->players[0].position = vec_of(1.5, 2.5);
    game->players[1].position = vec_of(3.5, 2.5);
    run_seat(&test_game, 0, (Command){0}, 1);
    face_each_other(game->players);
    run_seat(&test_game, 0, (Command){0}, 11 * GAME_TICKS_PER_SECOND);
    ck_assert(game->items[0].taken && game->items[1].taken);
    run_seat(&test_game, 0, (Command){0}, GAME_TICKS_PER_SECOND);
    ck_assert(game->items[0].taken && !game->items[1].taken);
    test_game_free(&test_game);
}
END_TEST

START_TEST(an_enemy_attacks_the_player_in_sight_before_a_nearer_one_who_is_hidden)
{
    TestGame test_game;

    test_game_from_text(&test_game,
                        "dimhall-map 1\ns = enemy sentry facing=west\ngrid\n>.....s#.\n");
    multiplayer_begin(&test_game.game, GAME_COOP);
    multiplayer_enter(&test_game.game, 0);
    multiplayer_enter(&test_game.game, 1);
    test_game.game.players[1].position = vec_of(8.5, 0.5);
    run_seat(&test_game, 0, (Command){0}, 15 * GAME_TICKS_PER_SECOND);
    ck_assert(test_game.game.players[0].inventory.health < 100 ||
              test_game.game.players[0].deaths > 0);
    test_game_free(&test_game);
}
END_TEST

START_TEST(a_hound_is_not_held_by_the_stale_trail_of_a_hidden_friend)
{
    TestGame test_game;
    Player *players = test_game.game.players;

    dark_game_open(&test_game, "hound facing=east", ">.e...........#.l");
    multiplayer_begin(&test_game.game, GAME_COOP);
    multiplayer_enter(&test_game.game, 0);
    multiplayer_enter(&test_game.game, 1);
    players[0].position = vec_of(11.5, 0.5);
    players[1].position = vec_of(15.5, 0.5);
    run_seat(&test_game, 0, (Command){0}, 10 * GAME_TICKS_PER_SECOND);
    ck_assert(players[0].inventory.health < 100 || players[0].deaths > 0);
    test_game_free(&test_game);
}
END_TEST

START_TEST(one_who_joins_co_op_late_shares_the_lenses)
{
    TestGame test_game;

    begin_shared_game(&test_game, GAME_COOP, 1);
    test_game.game.players[0].inventory.lenses = 1U << LENS_HEALING_LAMPS;
    multiplayer_enter(&test_game.game, 1);
    run_seat(&test_game, 0, (Command){0}, 1);
    ck_assert_uint_eq(test_game.game.players[1].inventory.lenses, 1U << LENS_HEALING_LAMPS);
    test_game_free(&test_game);
}
END_TEST

TEST_SUITE("multiplayer", cases)
{
    tcase_add_test(cases, an_enemy_attacks_the_player_in_sight_before_a_nearer_one_who_is_hidden);
    tcase_add_loop_test(cases, everyone_begins_in_a_tile_of_their_own, 0, 2);
    tcase_add_test(cases, a_frag_is_counted_and_the_victim_respawns_shielded);
    tcase_add_loop_test(cases, a_deathmatch_ends_by_frags_or_by_time_and_not_by_the_exit, 0, 2);
    tcase_add_test(cases, co_op_players_cannot_hurt_each_other_and_share_keys_for_good);
    tcase_add_test(cases, supplies_come_back_and_keys_do_not);
    tcase_add_test(cases, a_hound_is_not_held_by_the_stale_trail_of_a_hidden_friend);
    tcase_add_test(cases, one_who_joins_co_op_late_shares_the_lenses);
}
