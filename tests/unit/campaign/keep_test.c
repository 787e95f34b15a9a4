/* What is promised of each floor of the keep. */
#include "support/fixture.h"
#include "support/runner.h"

#include "campaign/campaign.h"
#include "campaign/run.h"
#include "game/bot/bot.h"
#include "game/mechanisms/goals.h"
#include "game/multiplayer.h"
#include "level/check/reachability.h"
#include "level/rules/rule_sets.h"

enum { FLOORS = 8 };

static Run *begin_floor(int floor, int skill)
{
    Error error;
    Run *run = run_begin(fixture_paths(), "", floor, game_setup(skill, 0), &error);

    ck_assert_msg(run != NULL, "%s", error.text);
    return run;
}

START_TEST(each_floor_has_secrets_a_shadow_lock_and_nothing_out_of_reach)
{
    Run *run = begin_floor(_i, DEFAULT_SKILL);
    const Level *level = &run->level;
    int shadow_locks = 0;
    int bosses = 0;
    Flood flood;
    TileCoord coord;

    ck_assert_ptr_null(reachability_find_fault(level, &coord));
    flood_init(&flood, level);
    reachability_explore(&flood, true);
    for (int i = 0; i < level->item_spawn_count; i++)
        ck_assert(flood_reaches(&flood, level->item_spawns[i].coord));
    for (int i = 0; i < level->enemy_spawn_count; i++) {
        ck_assert(flood_reaches(&flood, level->enemy_spawns[i].coord));
        bosses += rule_sets_current()->enemies[level->enemy_spawns[i].kind].is_boss;
    }
    for (int i = 0; i < run->game.world.door_count; i++)
        shadow_locks += run->game.world.doors[i].lock == LOCK_SHADOW;

    ck_assert(level_count_tiles(level, TILE_SECRET) >= 2 && shadow_locks >= 1 &&
              level->par_seconds > 0);
    ck_assert_int_lt(level_count_enemies(level, MIN_SKILL), level_count_enemies(level, MAX_SKILL));
    ck_assert(run->floor_count == FLOORS && bosses == (_i == FLOORS));
    flood_free(&flood);
    run_free(run);
}
END_TEST

START_TEST(a_player_who_stops_to_read_the_story_is_left_in_peace)
{
    Run *run = begin_floor(_i, MAX_SKILL);

    for (int tick = 0; tick < 20 * GAME_TICKS_PER_SECOND; tick++)
        game_tick(&run->game, &(Command){0});
    ck_assert(game_is_calm(&run->game));
    run_free(run);
}
END_TEST

START_TEST(no_two_floors_share_their_first_goal_their_walls_or_their_music)
{
    Run *runs[FLOORS];

    for (int i = 0; i < FLOORS; i++) {
        runs[i] = begin_floor(i + 1, DEFAULT_SKILL);

        const Level *level = &runs[i]->level;
        ck_assert(level->goal_count > 0 && level->sections != NULL);
        for (int j = 0; j < i; j++) {
            const Level *other = &runs[j]->level;

            ck_assert_str_ne(level->goals[0].text, other->goals[0].text);
            ck_assert_str_ne(level->art[level->outside.wall].name,
                             other->art[other->outside.wall].name);
            ck_assert_int_ne(level->music, other->music);
        }
    }
    for (int i = 0; i < FLOORS; i++)
        run_free(runs[i]);
}
END_TEST

START_TEST(the_check_has_no_word_against_any_floor)
{
    Warnings warnings = {.wants_advice = true};
    const ReadOptions options = {.check_reachability = true, .warnings = &warnings, .floor = _i};
    Campaign campaign;
    Level level;
    Error error;

    ck_assert(campaign_open(&campaign, fixture_paths(), "", &error));
    ck_assert_msg(campaign_read_floor(&campaign, fixture_paths(), &level, options, &error), "%s",
                  error.text);
    ck_assert_msg(warnings_count(&warnings) == 0, "%s", warnings.messages[0].text);
    level_free(&level);
    campaign_free(&campaign);
}
END_TEST

/* Lets a bot that cannot die play one seat until the floor is won, or only its exit is left. */
static void play_seat(Game *game, int seat, bool stops_before_exit)
{
    Command commands[GAME_MAX_PLAYERS] = {{0}};
    Bot bot;

    bot_init(&bot, game->world.level);
    while (game->phase == PHASE_PLAYING && !bot_is_stuck(&bot)) {
        const TileCoord ahead = coord_step(bot.goal.coord, bot.goal.facing);

        if (stops_before_exit &&
            (level_tile(game->world.level, bot.goal.coord)->exit != EXIT_NONE ||
             (bot.goal.needs_use && level_tile(game->world.level, ahead)->exit != EXIT_NONE)))
            break;
        for (int i = 0; i < game->player_count; i++)
            game->players[i].inventory.health = game->players[i].absent ? 0 : MAX_HEALTH;
        commands[seat] = bot_command(&bot, game, &game->players[seat]);
        game_tick(game, commands);
    }
    ck_assert_msg(!bot_is_stuck(&bot), "seat %d is stuck in %s", seat, game->world.level->name);
    bot_free(&bot);
}

START_TEST(one_who_arrives_with_no_oil_and_no_shot_can_meet_every_goal)
{
    Run *run = begin_floor(_i, DEFAULT_SKILL);

    run->game.players[0].inventory.oil = run->game.players[0].inventory.ammo = 0;
    play_seat(&run->game, 0, false);

    const LevelGoal *left = goals_progress(&run->game).goal;
    ck_assert(run->game.phase == PHASE_WON && (left == NULL || left->until.hears == NO_SIGNAL));
    run_free(run);
}
END_TEST

START_TEST(a_friend_who_waits_at_the_start_to_the_end_is_not_shut_out)
{
    Run *run = begin_floor(_i, DEFAULT_SKILL);
    Game *game = &run->game;

    multiplayer_begin(game, GAME_COOP);
    multiplayer_enter(game, 0);
    multiplayer_enter(game, 1);
    play_seat(game, 0, true);
    ck_assert(game->phase == PHASE_PLAYING);
    multiplayer_leave(game, 0);
    play_seat(game, 1, false);
    ck_assert(game->phase == PHASE_WON);
    run_free(run);
}
END_TEST

TEST_SUITE("keep", cases)
{
    tcase_add_loop_test(cases, each_floor_has_secrets_a_shadow_lock_and_nothing_out_of_reach, 1,
                        FLOORS + 1);
    tcase_add_loop_test(cases, a_player_who_stops_to_read_the_story_is_left_in_peace, 1,
                        FLOORS + 1);
    tcase_add_test(cases, no_two_floors_share_their_first_goal_their_walls_or_their_music);
    tcase_add_loop_test(cases, the_check_has_no_word_against_any_floor, 1, FLOORS + 1);
    tcase_add_loop_test(cases, one_who_arrives_with_no_oil_and_no_shot_can_meet_every_goal, 1,
                        FLOORS + 1);
    tcase_add_loop_test(cases, a_friend_who_waits_at_the_start_to_the_end_is_not_shut_out, 1,
                        FLOORS + 1);
}
