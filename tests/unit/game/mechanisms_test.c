/* Levers, plates, gates and lifts, and the signals between them. */
#include "support/runner.h"
#include "support/stage.h"

#include "game/enemy/enemy_alert.h"
#include "game/light/light.h"
#include "game/multiplayer.h"
#include "game/player/player_damage.h"
#include "game/world/raycast.h"

static TestGame stage;
static Game *const game = &stage.game;
static Player *const player = &stage.game.players[0];

static bool is_open(int x, int y)
{
    return world_door(&game->world, (TileCoord){x, y})->state == DOOR_OPEN;
}

static const Command pulls[] = {{.use = true}, {.fire = true}, {.stone = true}};

START_TEST(a_lever_is_worked_by_hand_shot_or_stone_and_goes_both_ways)
{
    stage_open(&stage, _i == 0 ? "v@.G." : "v..|..@.G.");

    const int gate = _i == 0 ? 3 : 8;
    ck_assert(!stage_walk_to(&stage, gate + 1, 0) && stage_walk_to(&stage, gate - 2, 0));
    stage_act_on(&stage, 0, 0, pulls[_i]);
    ck_assert(is_open(gate, 0));
    stage_wait(&stage, 1000);
    ck_assert(is_open(gate, 0));
    stage_act_on(&stage, 0, 0, pulls[_i]);
    ck_assert(!is_open(gate, 0));
    test_game_free(&stage);
}
END_TEST

START_TEST(a_burst_of_shots_moves_a_lever_once)
{
    stage_open(&stage, "v..@.G.");
    player->inventory.weapons |= 1U << WEAPON_REPEATER;
    stage_act_on(&stage, 0, 0, (Command){.fire = true, .weapon = WEAPON_REPEATER + 1});
    ck_assert(is_open(5, 0));
    test_game_free(&stage);
}
END_TEST

static const struct {
    const char *grid;
    Command command;
} senders[] = {{"G@p", {.forward = SPEED_WALK}}, {"G@t", {.forward = SPEED_WALK}},
               {"G@N", {.forward = SPEED_WALK}}, {"G@k", {.forward = SPEED_WALK}},
               {"G@I", {.use = true}},           {"G@E", {.fire = true}}};

START_TEST(each_sender_sends_and_stays_sent)
{
    stage_open(&stage, senders[_i].grid);
    stage_wait(&stage, 30);
    ck_assert(!is_open(0, 0));
    ck_assert(test_game_run_until(&stage, senders[_i].command, GAME_EVENT_SIGNAL, 50));
    ck_assert(stage_walk_to(&stage, 0, 0));
    test_game_free(&stage);
}
END_TEST

START_TEST(on_all_waits_for_every_sender_and_on_for_any)
{
    stage_open(&stage, "AG@.p.p");
    ck_assert(stage_walk_to(&stage, 5, 0));
    stage_wait(&stage, 50);
    ck_assert(is_open(1, 0) && !is_open(0, 0));
    ck_assert(stage_walk_to(&stage, 6, 0));
    stage_wait(&stage, 50);
    ck_assert(is_open(0, 0));
    test_game_free(&stage);
}
END_TEST

START_TEST(a_signal_opens_a_door_a_wall_and_an_exit_which_no_hand_can)
{
    stage_open(&stage, "#v##\nD@?.\n#X##");
    stage_act_on(&stage, 0, 1, (Command){.use = true});
    stage_act_on(&stage, 2, 1, (Command){.use = true});
    stage_act_on(&stage, 1, 2, (Command){.use = true});
    ck_assert(!is_open(0, 1) && game->stats.secrets == 0 && game->phase == PHASE_PLAYING);
    stage_act_on(&stage, 1, 0, (Command){.use = true});
    ck_assert(is_open(0, 1) && game->stats.secrets == 1);
    ck_assert(stage_walk_to(&stage, 3, 1) && stage_walk_to(&stage, 1, 1));
    stage_act_on(&stage, 1, 2, (Command){.use = true});
    ck_assert_int_eq(game->phase, PHASE_WON);
    test_game_free(&stage);
}
END_TEST

START_TEST(a_signal_shows_a_note_and_wakes_a_reserve_that_no_lamp_does)
{
    stage_open(&stage, "Y.@n.p#r");
    ck_assert(stage_walk_to(&stage, 1, 0) && game->lamps[0].is_lit);
    stage_wait(&stage, 300);
    ck_assert_int_eq(game->enemies[0].state, ENEMY_IN_RESERVE);
    player->facing = 0;
    ck_assert(test_game_run_until(&stage, (Command){.forward = SPEED_WALK}, GAME_EVENT_NOTE, 90));
    ck_assert_int_eq(coord_of(player->position).x, 5);
    ck_assert(test_game_run_until(&stage, (Command){0}, GAME_EVENT_REINFORCEMENT, 100));
    test_game_free(&stage);
}
END_TEST

START_TEST(a_loop_of_signals_takes_one_step_in_a_tick_and_comes_to_rest)
{
    stage_open(&stage, "v@#J#K#B");
    player->facing = ANGLE_HALF;
    test_game_run(&stage, (Command){.use = true}, 1);
    ck_assert(game->lamps[0].is_lit && !game->lamps[1].is_lit);
    stage_wait(&stage, 1);
    ck_assert(game->lamps[1].is_lit);
    ck_assert(!test_game_run_until(&stage, (Command){0}, GAME_EVENT_SIGNAL, 200) && is_open(7, 0));
    test_game_free(&stage);
}
END_TEST

START_TEST(a_sender_that_this_game_lacks_holds_nothing_shut)
{
    stage_open(&stage, "@.A.E");
    multiplayer_begin(game, GAME_DEATHMATCH);
    for (int tick = 0; tick < 50; tick++)
        game_tick(game, (const Command[GAME_MAX_PLAYERS]){{0}});
    ck_assert(is_open(2, 0));
    test_game_free(&stage);
}
END_TEST

START_TEST(a_gate_shuts_a_pack_out_but_not_sight_and_waits_for_whoever_is_under_it)
{
    stage_open(&stage, "#v########\n.@O......h");
    ck_assert(stage_walk_to(&stage, 2, 1));
    world_mechanism(&game->world, (TileCoord){1, 0})->has_sent = true;
    stage_wait(&stage, 3);
    ck_assert(is_open(2, 1));
    ck_assert(stage_walk_to(&stage, 0, 1));
    enemy_alert_wake(game, &game->enemies[0], player);
    stage_wait(&stage, 300);
    ck_assert(game->enemies[0].goal.x > 2 && player->inventory.health == MAX_HEALTH);
    ck_assert(raycast_is_clear(&game->world, player->position, game->enemies[0].position));
    test_game_free(&stage);
}
END_TEST

START_TEST(a_plain_gate_opens_and_shuts_by_hand_and_never_for_an_enemy)
{
    stage_open(&stage, "@g.........w");
    stage_act_on(&stage, 1, 0, (Command){.use = true, .shutter = true});
    stage_wait(&stage, 500);
    ck_assert(is_open(1, 0));
    stage_act_on(&stage, 1, 0, (Command){.use = true});
    enemy_alert_wake(game, &game->enemies[0], player);
    ck_assert(!test_game_run_until(&stage, (Command){0}, GAME_EVENT_GATE, 600));
    test_game_free(&stage);
}
END_TEST

START_TEST(a_stone_lures_an_enemy_on_to_a_plate_behind_bars)
{
    stage_open(&stage, "G@|p#####\n###....e#");
    stage_act_on(&stage, 3, 0, (Command){.stone = true, .shutter = true});
    ck_assert(test_game_run_until(&stage, (Command){0}, GAME_EVENT_PLATE, 400));
    ck_assert(stage_walk_to(&stage, 0, 0));
    test_game_free(&stage);
}
END_TEST

static const char shaft[] = "@.^^..\nfloors\n000044\nceilings\n888888";

START_TEST(a_lift_carries_up_goes_back_comes_when_called_and_lets_nobody_fall)
{
    stage_open(&stage, shaft);
    ck_assert(stage_walk_to(&stage, 5, 0));
    stage_wait(&stage, 300);
    ck_assert_int_eq(heights_floor(game->world.level, (TileCoord){3, 0}), 0);
    player->facing = ANGLE_HALF;
    ck_assert(!test_game_run_until(&stage, (Command){.forward = SPEED_RUN}, GAME_EVENT_BRINK, 200));
    ck_assert_int_eq(coord_of(player->position).x, 0);
    test_game_free(&stage);
}
END_TEST

START_TEST(a_hound_does_not_board_a_lift)
{
    stage_open(&stage, "h.^^@.\nfloors\n000004\nceilings\n888888");
    enemy_alert_wake(game, &game->enemies[0], player);
    stage_wait(&stage, 300);
    ck_assert(game->enemies[0].goal.x < 2 && player->inventory.health == MAX_HEALTH);
    test_game_free(&stage);
}
END_TEST

START_TEST(one_who_stays_on_a_lift_cannot_keep_it_from_a_friend)
{
    Command commands[GAME_MAX_PLAYERS] = {[1] = {.forward = SPEED_WALK}};

    stage_open(&stage, shaft);
    multiplayer_begin(game, GAME_COOP);
    multiplayer_enter(game, 0);
    multiplayer_enter(game, 1);
    player->position = vec_of(3.5, 0.5);
    for (int tick = 0; tick < 600; tick++)
        game_tick(game, tick < 80 ? (const Command[GAME_MAX_PLAYERS]){{0}} : commands);
    ck_assert_int_eq(coord_of(game->players[1].position).x, 5);
    test_game_free(&stage);
}
END_TEST

START_TEST(a_sluice_drains_a_hall_and_what_stands_in_it_sinks_too)
{
    stage_open(&stage, "v@SSeSS\nfloors\n.222222\nceilings\n.888888");
    ck_assert_int_eq(world_hazard(&game->world, (TileCoord){4, 0}), HAZARD_WATER);
    stage_act_on(&stage, 0, 0, (Command){.use = true});
    for (int x = 2; x <= 6; x++)
        ck_assert(world_hazard(&game->world, (TileCoord){x, 0}) == HAZARD_NONE &&
                  heights_floor(game->world.level, (TileCoord){x, 0}) == 0);
    test_game_free(&stage);
}
END_TEST

START_TEST(a_floor_that_rises_shades_what_is_behind_it)
{
    stage_open(&stage, "v@#####\n#L.U..#");
    ck_assert(light_is_tile_lit(game, (TileCoord){4, 1}));
    stage_act_on(&stage, 0, 0, (Command){.use = true});
    ck_assert(!light_is_tile_lit(game, (TileCoord){4, 1}));
    test_game_free(&stage);
}
END_TEST

static void die_and_wake(void)
{
    player->shield_ticks = 0;
    player_hurt(game, player, 1000, player->position, (Cause){.kind = CAUSE_LAVA});
    stage_wait(&stage, GAME_DYING_TICKS + 1);
    ck_assert(game_can_revive(game));
    game_revive(game);
}

START_TEST(nobody_wakes_on_the_wrong_side_of_a_gate_that_has_shut_for_good)
{
    stage_open(&stage, "Y.@.O.p..");
    ck_assert(stage_walk_to(&stage, 8, 0));
    stage_wait(&stage, 50);
    die_and_wake();
    ck_assert_int_gt(coord_of(player->position).x, 4);
    test_game_free(&stage);
}
END_TEST

START_TEST(nobody_wakes_in_sight_of_those_who_killed_them)
{
    stage_open(&stage, "Y.@....w\n#.######\n#.######\n#....###");
    ck_assert(test_game_run_until(&stage, (Command){0}, GAME_EVENT_PLAYER_HURT, 300));
    ck_assert(player->last_wound.kind == CAUSE_ENEMY && player->last_wound.who == ENEMY_SENTRY);
    die_and_wake();
    ck_assert(!raycast_is_clear(&game->world, player->position, game->enemies[0].position));
    ck_assert(!test_game_run_until(&stage, (Command){0}, GAME_EVENT_PLAYER_HURT, 500));
    test_game_free(&stage);
}
END_TEST

START_TEST(a_delay_counts_from_the_signal_and_keeps_step_time_running)
{
    stage_open(&stage, "v@.T.");
    ck_assert(game_is_calm(game));
    stage_face(&stage, 0, 0);
    test_game_run(&stage, (Command){.use = true}, 1);
    ck_assert(!test_game_run_until(&stage, (Command){0}, GAME_EVENT_SIGNAL, 95));
    ck_assert(!game_is_calm(game));
    ck_assert(test_game_run_until(&stage, (Command){0}, GAME_EVENT_SIGNAL, 10));
    test_game_free(&stage);
}
END_TEST

START_TEST(an_enemy_in_a_pen_sends_only_once_the_pen_is_shut)
{
    const bool is_inside = _i == 1;

    stage_open(&stage, "v@B#uQ.");
    game->enemies[0].position = vec_of(is_inside ? 4.5 : 5.5, 0.5);
    stage_wait(&stage, 50);
    ck_assert(!is_open(2, 0));
    stage_act_on(&stage, 0, 0, (Command){.use = true});
    ck_assert(is_open(2, 0) == is_inside && enemy_is_alive(&game->enemies[0]));
    test_game_free(&stage);
}
END_TEST

START_TEST(a_gate_that_is_shut_and_opened_over_a_player_stays_open)
{
    stage_open(&stage, "v.@G.");
    stage_act_on(&stage, 0, 0, (Command){.stone = true});
    ck_assert(stage_walk_to(&stage, 3, 0));
    for (int i = 0; i < 2; i++) {
        stage_wait(&stage, 100);
        stage_act_on(&stage, 0, 0, (Command){.stone = true});
    }
    ck_assert(world_mechanism(&game->world, (TileCoord){0, 0})->has_sent);
    ck_assert(stage_walk_to(&stage, 1, 0));
    stage_wait(&stage, 100);
    ck_assert(is_open(3, 0));
    test_game_free(&stage);
}
END_TEST

START_TEST(one_who_dies_in_lava_behind_a_shut_gate_wakes_on_its_bank)
{
    stage_open(&stage, "Y.@.O.p.==");
    ck_assert(stage_walk_to(&stage, 7, 0));
    stage_wait(&stage, 50);
    player->position = vec_of(9.5, 0.5);
    die_and_wake();
    ck_assert_int_eq(coord_of(player->position).x, 7);
    test_game_free(&stage);
}
END_TEST

START_TEST(in_co_op_the_fallen_wake_behind_a_shut_gate_whoever_is_there)
{
    Command commands[GAME_MAX_PLAYERS] = {{0}};
    Player *fallen = &game->players[_i];

    stage_open(&stage, "@...O.p.....");
    multiplayer_begin(game, GAME_COOP);
    multiplayer_enter(game, 0);
    multiplayer_enter(game, 1);
    player->position = vec_of(6.5, 0.5);
    for (int tick = 0; tick < 1000; tick++) {
        if (tick == 200)
            player_hurt(game, fallen, 1000, fallen->position, (Cause){.kind = CAUSE_LAVA});
        game_tick(game, commands);
    }
    ck_assert(fallen->deaths == 1 && player_is_alive(fallen));
    ck_assert_int_gt(coord_of(fallen->position).x, 4);
    test_game_free(&stage);
}
END_TEST

TEST_SUITE("mechanisms", cases)
{
    ADD_FOR_EACH(cases, a_lever_is_worked_by_hand_shot_or_stone_and_goes_both_ways, pulls);
    tcase_add_test(cases, a_burst_of_shots_moves_a_lever_once);
    ADD_FOR_EACH(cases, each_sender_sends_and_stays_sent, senders);
    tcase_add_test(cases, on_all_waits_for_every_sender_and_on_for_any);
    tcase_add_test(cases, a_signal_opens_a_door_a_wall_and_an_exit_which_no_hand_can);
    tcase_add_test(cases, a_signal_shows_a_note_and_wakes_a_reserve_that_no_lamp_does);
    tcase_add_test(cases, a_loop_of_signals_takes_one_step_in_a_tick_and_comes_to_rest);
    tcase_add_test(cases, a_sender_that_this_game_lacks_holds_nothing_shut);
    tcase_add_test(cases, a_gate_shuts_a_pack_out_but_not_sight_and_waits_for_whoever_is_under_it);
    tcase_add_test(cases, a_plain_gate_opens_and_shuts_by_hand_and_never_for_an_enemy);
    tcase_add_test(cases, a_stone_lures_an_enemy_on_to_a_plate_behind_bars);
    tcase_add_test(cases, a_lift_carries_up_goes_back_comes_when_called_and_lets_nobody_fall);
    tcase_add_test(cases, a_hound_does_not_board_a_lift);
    tcase_add_test(cases, one_who_stays_on_a_lift_cannot_keep_it_from_a_friend);
    tcase_add_test(cases, a_sluice_drains_a_hall_and_what_stands_in_it_sinks_too);
    tcase_add_test(cases, a_floor_that_rises_shades_what_is_behind_it);
    tcase_add_test(cases, nobody_wakes_on_the_wrong_side_of_a_gate_that_has_shut_for_good);
    tcase_add_test(cases, nobody_wakes_in_sight_of_those_who_killed_them);
    tcase_add_test(cases, a_delay_counts_from_the_signal_and_keeps_step_time_running);
    tcase_add_loop_test(cases, an_enemy_in_a_pen_sends_only_once_the_pen_is_shut, 0, 2);
    tcase_add_test(cases, a_gate_that_is_shut_and_opened_over_a_player_stays_open);
    tcase_add_test(cases, one_who_dies_in_lava_behind_a_shut_gate_wakes_on_its_bank);
    tcase_add_loop_test(cases, in_co_op_the_fallen_wake_behind_a_shut_gate_whoever_is_there, 0, 2);
}
