/* One guarded room, won in three ways and lost in a fourth. */
#include "support/runner.h"
#include "support/stage.h"

#include "base/file.h"

static TestGame stage;
static Game *const game = &stage.game;
static Player *const player = &stage.game.players[0];

static void open_room(void)
{
    char path[PATH_CAPACITY];

    path_format(path, "%s/samples/guard-room.map", fixture_paths()->maps);
    test_game_from_text(&stage, fixture_read(path));
    test_game_run(&stage, (Command){.shutter = true}, 1);
}

static void go_round_by_the_carpet(void)
{
    ck_assert(stage_walk_to(&stage, 4, 6) && stage_walk_to(&stage, 4, 1) &&
              stage_walk_to(&stage, 14, 1) && stage_walk_to(&stage, 14, 6));
}

static void take_the_key_and_leave(void)
{
    ck_assert(stage_walk_to(&stage, 13, 6) && stage_walk_to(&stage, 16, 6));
    stage_act_on(&stage, 17, 6, (Command){.use = true});
    ck_assert(game->phase == PHASE_WON && player->inventory.health == MAX_HEALTH);
}

static bool is_any_awake(void)
{
    return enemy_is_awake(&game->enemies[0]) || enemy_is_awake(&game->enemies[1]);
}

START_TEST(walking_up_to_the_key_is_seen)
{
    open_room();
    go_round_by_the_carpet();
    ck_assert(!is_any_awake() && stage_walk_to(&stage, 13, 6) && is_any_awake());
    test_game_free(&stage);
}
END_TEST

START_TEST(it_is_won_unseen)
{
    open_room();
    go_round_by_the_carpet();
    stage_act_on(&stage, 7, 9, (Command){.stone = true});
    stage_wait(&stage, 120);
    take_the_key_and_leave();
    ck_assert(!is_any_awake() && game->stats.kills == 0);
    test_game_free(&stage);
}
END_TEST

START_TEST(it_is_won_by_fire)
{
    open_room();
    ck_assert(stage_walk_to(&stage, 4, 6) && stage_walk_to(&stage, 4, 1) &&
              stage_walk_to(&stage, 9, 1));
    stage_act_on(&stage, 9, 6, (Command){.stone = true});
    stage_wait(&stage, 100);
    ck_assert(game->stats.kills == 2 && player->inventory.ammo == game->rules->start_ammo);
    ck_assert(stage_walk_to(&stage, 14, 1) && stage_walk_to(&stage, 14, 6));
    take_the_key_and_leave();
    test_game_free(&stage);
}
END_TEST

START_TEST(it_is_won_by_its_mechanisms)
{
    open_room();
    ck_assert(stage_walk_to(&stage, 1, 5));
    stage_act_on(&stage, 1, 4, (Command){.use = true});
    ck_assert(stage_walk_to(&stage, 1, 6));
    go_round_by_the_carpet();
    take_the_key_and_leave();
    for (int i = 0; i < game->enemy_count; i++)
        ck_assert(enemy_is_alive(&game->enemies[i]) &&
                  world_ground(&game->world, game->enemies[i].position) == 0);
    test_game_free(&stage);
}
END_TEST

TEST_SUITE("guard_room", cases)
{
    tcase_add_test(cases, walking_up_to_the_key_is_seen);
    tcase_add_test(cases, it_is_won_unseen);
    tcase_add_test(cases, it_is_won_by_fire);
    tcase_add_test(cases, it_is_won_by_its_mechanisms);
}
