/* Oil, and what it meets as it burns. */
#include "support/runner.h"
#include "support/stage.h"

#include "game/enemy/enemy_alert.h"
#include "game/light/light.h"
#include "game/multiplayer.h"

static TestGame stage;
static Game *const game = &stage.game;
static Player *const player = &stage.game.players[0];

static int count_oil(Oil oil)
{
    int count = 0;

    for (int i = 0; i < stage.level.width * stage.level.height; i++)
        count += game->world.tile_states[i].oil == oil;
    return count;
}

START_TEST(poured_oil_costs_a_measure_burns_from_tile_to_tile_gives_light_and_is_gone)
{
    stage_open(&stage, "@.........");
    stage_act_on(&stage, 1, 0, (Command){.pour = true});
    ck_assert(player->inventory.oil == 2 && count_oil(OIL_SPILT) == 5);
    ck_assert(!light_is_tile_lit(game, (TileCoord){6, 0}));
    test_game_run(&stage, (Command){.use = true}, 1);
    ck_assert_int_eq(count_oil(OIL_BURNING), 1);
    stage_wait(&stage, 45);
    ck_assert(count_oil(OIL_BURNING) == 5 && light_is_tile_lit(game, (TileCoord){7, 0}));
    ck_assert(!light_is_tile_lit(game, (TileCoord){8, 0}));
    stage_wait(&stage, 350);
    ck_assert(count_oil(OIL_BURNING) + count_oil(OIL_SPILT) == 0 &&
              !light_is_tile_lit(game, (TileCoord){3, 0}));
    ck_assert_int_eq(player->inventory.health, MAX_HEALTH);
    test_game_free(&stage);
}
END_TEST

START_TEST(no_oil_is_spent_on_a_wall_and_a_shuttered_lantern_lights_none)
{
    stage_open(&stage, "#@oo");
    stage_act_on(&stage, 0, 0, (Command){.pour = true, .shutter = true});
    stage_act_on(&stage, 2, 0, (Command){.use = true});
    ck_assert(player->inventory.oil == 3 && count_oil(OIL_BURNING) == 0);
    test_game_free(&stage);
}
END_TEST

START_TEST(oil_floats_further_on_water_and_burns_there)
{
    stage_open(&stage, "@..~~~~~~~~~~~~");
    ck_assert(stage_walk_to(&stage, 2, 0));
    stage_act_on(&stage, 3, 0, (Command){.pour = true});
    stage_act_on(&stage, 3, 0, (Command){.use = true});
    stage_wait(&stage, 50);
    ck_assert_int_eq(count_oil(OIL_BURNING), 10);
    test_game_free(&stage);
}
END_TEST

static const struct {
    const char *grid;
    Command command;
} lightings[] = {{"@...oo..", {.flare = true}},
                 {"@...=", {.pour = true}},
                 {"@.....H..", {.fire = true}},
                 {"@.....H..", {.stone = true}},
                 {"@..ooosoo", {.shutter = true}}};

START_TEST(a_flare_lava_a_falling_lamp_and_a_stoker_each_light_oil)
{
    stage_open(&stage, lightings[_i].grid);
    stage_act_on(&stage, 6, 0, lightings[_i].command);
    ck_assert_int_ge(count_oil(OIL_BURNING), 2);
    test_game_free(&stage);
}
END_TEST

START_TEST(a_cask_gives_oil_by_hand_spills_to_a_shot_and_bursts_in_a_fire)
{
    stage_open(&stage, "c@......c..........\n##################c");
    stage_act_on(&stage, 0, 0, (Command){.use = true});
    ck_assert(player->inventory.oil == 5 && count_oil(OIL_SPILT) == 0);
    ck_assert(stage_walk_to(&stage, 0, 0));
    stage_act_on(&stage, 8, 0, (Command){.fire = true});
    ck_assert(count_oil(OIL_SPILT) == 12 && count_oil(OIL_BURNING) == 0);
    ck_assert(stage_walk_to(&stage, 14, 0));
    stage_act_on(&stage, 18, 0, (Command){.pour = true});
    stage_face(&stage, 18, 0);
    ck_assert(test_game_run_until(&stage, (Command){.use = true}, GAME_EVENT_CASK, 100));
    ck_assert(world_is_burning(&game->world, (TileCoord){18, 1}));
    test_game_free(&stage);
}
END_TEST

START_TEST(fire_stops_a_hound_until_it_has_burnt_out)
{
    stage_open(&stage, "@.oo.........h");
    ck_assert(stage_walk_to(&stage, 1, 0));
    enemy_alert_wake(game, &game->enemies[0], player);
    test_game_run(&stage, (Command){.use = true}, 1);
    ck_assert(!test_game_run_until(&stage, (Command){0}, GAME_EVENT_BITE, 330));
    ck_assert_int_eq(game->enemies[0].health, enemy_full_health(game, ENEMY_HOUND));
    ck_assert(test_game_run_until(&stage, (Command){0}, GAME_EVENT_BITE, 200));
    test_game_free(&stage);
}
END_TEST

START_TEST(fire_sets_off_a_stoker_whose_burst_lights_the_oil_beyond_a_gap)
{
    stage_open(&stage, "@oooooo.s.oo");
    game->enemies[0].position = vec_of(8.5, 0.5);
    world_tile_state_at(&game->world, (TileCoord){7, 0})->oil = OIL_SPILT;
    world_tile_state_at(&game->world, (TileCoord){8, 0})->oil = OIL_SPILT;
    ck_assert(test_game_run_until(&stage, (Command){.shutter = true}, GAME_EVENT_BURST, 200));
    stage_wait(&stage, 20);
    ck_assert(world_is_burning(&game->world, (TileCoord){11, 0}));
    test_game_free(&stage);
}
END_TEST

START_TEST(a_lamp_is_shot_in_place_of_one_who_stands_under_it)
{
    stage_open(&stage, "@......H\n#######e");
    game->enemies[0].position = vec_of(7.5, 0.6);
    stage_act_on(&stage, 7, 0, (Command){.fire = true});
    ck_assert(!game->lamps[0].is_lit && game->stats.kills == 1);
    test_game_free(&stage);
}
END_TEST

START_TEST(fire_hurts_a_rival_for_whoever_lit_it_and_names_itself)
{
    const Command commands[GAME_MAX_PLAYERS] = {{.use = true}};
    Player *rival = &game->players[1];

    stage_open(&stage, "@ooo");
    multiplayer_begin(game, GAME_DEATHMATCH);
    multiplayer_enter(game, 0);
    multiplayer_enter(game, 1);
    player->position = vec_of(0.5, 0.5);
    player->facing = 0;
    rival->position = vec_of(3.5, 0.5);
    for (int tick = 0; tick < 340 && player_is_alive(rival); tick++)
        game_tick(game, commands);
    ck_assert(player->frags == 1 && rival->last_wound.kind == CAUSE_FIRE);
    test_game_free(&stage);
}
END_TEST

START_TEST(a_barricade_yields_to_nothing_but_fire)
{
    stage_open(&stage, "@..Z.B.");
    ck_assert(!stage_walk_to(&stage, 4, 0));
    ck_assert(test_game_run_until(&stage, (Command){.use = true}, GAME_EVENT_NEEDS_FIRE, 5));
    stage_act_on(&stage, 3, 0, (Command){.fire = true});
    ck_assert(!stage_walk_to(&stage, 4, 0) && stage_walk_to(&stage, 0, 0));
    if (_i == 0) {
        stage_act_on(&stage, 3, 0, (Command){.pour = true});
        stage_act_on(&stage, 3, 0, (Command){.use = true});
    } else {
        stage_act_on(&stage, 3, 0, (Command){.flare = true});
    }
    stage_wait(&stage, 500);
    ck_assert(stage_walk_to(&stage, 6, 0));
    ck_assert_int_eq(player->inventory.health, MAX_HEALTH);
    test_game_free(&stage);
}
END_TEST

TEST_SUITE("fire", cases)
{
    tcase_add_test(cases,
                   poured_oil_costs_a_measure_burns_from_tile_to_tile_gives_light_and_is_gone);
    tcase_add_test(cases, no_oil_is_spent_on_a_wall_and_a_shuttered_lantern_lights_none);
    tcase_add_test(cases, oil_floats_further_on_water_and_burns_there);
    ADD_FOR_EACH(cases, a_flare_lava_a_falling_lamp_and_a_stoker_each_light_oil, lightings);
    tcase_add_test(cases, a_cask_gives_oil_by_hand_spills_to_a_shot_and_bursts_in_a_fire);
    tcase_add_test(cases, fire_stops_a_hound_until_it_has_burnt_out);
    tcase_add_test(cases, fire_sets_off_a_stoker_whose_burst_lights_the_oil_beyond_a_gap);
    tcase_add_test(cases, a_lamp_is_shot_in_place_of_one_who_stands_under_it);
    tcase_add_test(cases, fire_hurts_a_rival_for_whoever_lit_it_and_names_itself);
    tcase_add_loop_test(cases, a_barricade_yields_to_nothing_but_fire, 0, 2);
}
