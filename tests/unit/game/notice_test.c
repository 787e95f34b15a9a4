/* What enemies hear and suspect, and what height does to those who have not noticed. */
#include "support/runner.h"
#include "support/stage.h"

#include "game/enemy/enemy_alert.h"
#include "game/light/light.h"

static TestGame stage;
static Game *const game = &stage.game;
static Player *const player = &stage.game.players[0];

START_TEST(the_suspicious_pause_come_to_look_and_go_back_to_their_posts)
{
    stage_open(&stage, "@........\n########.\n########.\n########.\n########e");
    stage_act_on(&stage, 8, 0, (Command){.stone = true, .shutter = true});

    const Enemy *sentry = &game->enemies[0];
    ck_assert(enemy_is_suspicious(sentry) && !enemy_is_awake(sentry) && sentry->goal.y == 4);
    stage_wait(&stage, 200);
    ck_assert(sentry->state == ENEMY_LOOKING && sentry->goal.y == 0);
    stage_wait(&stage, 400);
    ck_assert(sentry->state == ENEMY_STANDING && sentry->goal.y == 4 && sentry->facing == 0);
    test_game_free(&stage);
}
END_TEST

static const struct {
    const char *grid;
    int speed;
    bool is_heard;
} footsteps[] = {{"@......e", SPEED_WALK, false},
                 {"@......e", SPEED_RUN, true},
                 {"@,,,,,,e", SPEED_RUN, false},
                 {"@;;;;;;e", SPEED_WALK, true},
                 {"@~~~~~~e", SPEED_WALK, true}};

START_TEST(gravel_water_and_running_are_heard_and_carpet_is_not)
{
    stage_open(&stage, footsteps[_i].grid);
    player->is_shuttered = true;
    while (coord_of(player->position).x < 5)
        test_game_run(&stage, (Command){.forward = (int8_t)footsteps[_i].speed}, 1);
    ck_assert_int_eq(enemy_is_suspicious(&game->enemies[0]), footsteps[_i].is_heard);
    test_game_free(&stage);
}
END_TEST

START_TEST(a_small_lamp_takes_use_or_a_straight_walk_and_is_never_lit_in_passing)
{
    stage_open(&stage, "@.....\n..l..l");
    ck_assert(stage_walk_to(&stage, 5, 0) && stage_walk_to(&stage, 2, 0));
    ck_assert_int_eq(player->inventory.oil, 3);
    stage_act_on(&stage, 2, 1, (Command){.use = true});
    ck_assert(game->lamps[1].is_lit && stage_walk_to(&stage, 5, 0));
    stage_face(&stage, 5, 1);
    ck_assert(
        test_game_run_until(&stage, (Command){.forward = SPEED_WALK}, GAME_EVENT_LAMP_LIT, 9));
    ck_assert_int_eq(player->inventory.oil, 1);
    test_game_free(&stage);
}
END_TEST

START_TEST(a_sentry_relights_what_is_snuffed_and_a_hound_does_not)
{
    stage_open(&stage, "#.######\n#.######\n#.######\n#.######\n#.######\nL@.....e");
    if (_i == 1)
        game->enemies[0].kind = ENEMY_HOUND;
    stage_face(&stage, 0, 5);
    test_game_run(&stage, (Command){.use = true, .shutter = true}, 1);
    ck_assert(!game->lamps[1].is_lit && !light_exposes(game, player));
    ck_assert(stage_walk_to(&stage, 1, 0));
    ck_assert_int_eq(test_game_run_until(&stage, (Command){0}, GAME_EVENT_RELIT, 700), _i == 0);
    ck_assert_int_eq(game->lamps[1].is_lit, _i == 0);
    test_game_free(&stage);
}
END_TEST

START_TEST(dropping_on_the_unaware_kills_them_and_on_a_hunter_does_not)
{
    stage_open(&stage, "@,e..\nfloors\n44\nceilings\nccccc");
    player->is_shuttered = true;
    if (_i == 1)
        enemy_alert_wake(game, &game->enemies[0], player);
    ck_assert(test_game_run_until(&stage, (Command){.forward = SPEED_WALK, .drop = true},
                                  GAME_EVENT_DROP, 40));
    ck_assert_int_eq(game->stats.kills, _i == 0);
    test_game_free(&stage);
}
END_TEST

START_TEST(the_organ_gun_and_a_burst_throw_enemies_off_ledges)
{
    stage_open(&stage, "@...se...\nfloors\n888888\nceilings\ncccccccccc");

    Enemy *sentry = &game->enemies[1];
    sentry->health = 220;
    player->is_shuttered = true;
    if (_i == 0) {
        test_game_burn_enemy(game, 0, 1000);
    } else {
        player->position = vec_of(2.5, 0.5);
        sentry->health = 260;
        player->inventory.weapons |= 1U << WEAPON_ORGAN;
        test_game_run(&stage, (Command){.fire = true, .weapon = WEAPON_ORGAN + 1}, 1);
    }
    ck_assert(enemy_is_alive(sentry));
    ck_assert(test_game_run_until(&stage, (Command){0}, GAME_EVENT_FALL, 80));
    ck_assert(!enemy_is_alive(sentry) && world_ground(&game->world, sentry->position) == 0);
    test_game_free(&stage);
}
END_TEST

START_TEST(moonlight_shows_a_player_to_a_hound_and_does_not_stop_it)
{
    stage_open(&stage, "..........\n.@.......h\n..........\n..........\n..........\nceilings\n"
                       "**********\n**********\n**********\n**********\n**********");
    player->is_shuttered = true;
    game->enemies[0].facing = ANGLE_HALF;
    ck_assert(test_game_run_until(&stage, (Command){0}, GAME_EVENT_PLAYER_HURT, 300));
    test_game_free(&stage);
}
END_TEST

TEST_SUITE("notice", cases)
{
    tcase_add_test(cases, the_suspicious_pause_come_to_look_and_go_back_to_their_posts);
    ADD_FOR_EACH(cases, gravel_water_and_running_are_heard_and_carpet_is_not, footsteps);
    tcase_add_test(cases, a_small_lamp_takes_use_or_a_straight_walk_and_is_never_lit_in_passing);
    tcase_add_loop_test(cases, a_sentry_relights_what_is_snuffed_and_a_hound_does_not, 0, 2);
    tcase_add_loop_test(cases, dropping_on_the_unaware_kills_them_and_on_a_hunter_does_not, 0, 2);
    tcase_add_loop_test(cases, the_organ_gun_and_a_burst_throw_enemies_off_ledges, 0, 2);
    tcase_add_test(cases, moonlight_shows_a_player_to_a_hound_and_does_not_stop_it);
}
