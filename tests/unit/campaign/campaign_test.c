/* The levels that come with the game, and the bot that wins them. */
#include "support/fixture.h"
#include "support/runner.h"

#include "campaign/campaign.h"
#include "campaign/run.h"
#include "game/bot/bot.h"
#include "level/reachability.h"

#include <stdlib.h>
#include <sys/stat.h>

enum { FLOORS = 8 };

static Run *begin(const char *source, int floor)
{
    Error error;
    Run *run = run_begin(fixture_paths(), source, floor, game_setup(SKILL_DEFAULT, 0), &error);

    ck_assert_msg(run != NULL, "%s", error.text);
    return run;
}

START_TEST(each_floor_has_secrets_a_vault_and_nothing_out_of_reach)
{
    Run *run = begin("", _i);
    const Level *level = &run->level;
    int vaults = 0;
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
        bosses += level->enemy_spawns[i].kind == ENEMY_CASTELLAN;
    }
    for (int i = 0; i < run->game.world.door_count; i++)
        vaults += run->game.world.doors[i].lock == LOCK_SHADOW;

    ck_assert(level_count_tiles(level, TILE_SECRET) >= 2 && vaults >= 1 && level->par > 0);
    ck_assert_int_lt(level_count_enemies(level, SKILL_MIN), level_count_enemies(level, SKILL_MAX));
    ck_assert(run->floor_count == FLOORS && bosses == (_i == FLOORS));
    flood_free(&flood);
    run_free(run);
}
END_TEST

START_TEST(a_player_who_stops_to_read_the_story_is_left_in_peace)
{
    Error error;
    Run *run = run_begin(fixture_paths(), "", _i, game_setup(SKILL_MAX, 0), &error);

    ck_assert_msg(run != NULL, "%s", error.text);
    for (int tick = 0; tick < 20 * GAME_TICKS_PER_SECOND; tick++)
        game_tick(&run->game, &(Command){0});
    ck_assert(game_is_calm(&run->game));
    run_free(run);
}
END_TEST

/* From what lies dead and what has been taken, by the tables in dimhall(6). */
static int recompute_score(const Game *game)
{
    static const int bounties[ENEMY_COUNT] = {100, 200, 500, 400, 700, 5000};
    static const int values[ITEM_COUNT] = {
        [ITEM_COINS] = 100, [ITEM_CHALICE] = 500, [ITEM_COFFER] = 1000, [ITEM_CROWN] = 5000};
    const Level *level = game->world.level;
    bool all_dead = true;
    bool all_taken = true;
    int score = 100 * int_max(level->par - game->ticks / 50, 0);

    for (int i = 0; i < game->enemy_count; i++) {
        score += game->enemies[i].health == 0 ? bounties[game->enemies[i].kind] : 0;
        all_dead &= game->enemies[i].health == 0;
    }
    for (int i = 0; i < game->item_count; i++) {
        const Item *items = &game->items[i];

        score += items->taken ? values[items->kind] : 0;
        all_taken &= items->taken || (values[items->kind] == 0 && items->kind != ITEM_FLAME);
    }

    bool all_pushed = true;
    for (int i = 0; i < level->width * level->height; i++)
        all_pushed &= game->world.tile_states[i].kind != TILE_STATE_SECRET;
    return score + 10000 * (all_dead + all_taken + all_pushed);
}

static void let_the_bot_play(Game *game)
{
    bool humanly = true;
    Bot bot;

    bot_init(&bot, game->world.level);
    while (game->phase == PHASE_PLAYING && !bot_is_stuck(&bot)) {
        const Command command = bot_command(&bot, game, &game->players[0]);

        humanly &= abs(command.forward) <= 1 && abs(command.strafe) <= 1 &&
                   llabs(angle_turn(0, command.turn)) <= ANGLE_DEGREES(4);
        game_tick(game, &command);
    }
    bot_free(&bot);
    ck_assert(humanly);
}

START_TEST(the_bot_wins_every_floor_and_earns_each_point)
{
    Run *run = begin("", 1);
    int score = 0;
    Error error;

    for (int floor = 1; floor <= FLOORS; floor++) {
        ck_assert_ptr_nonnull(run);
        let_the_bot_play(&run->game);
        ck_assert_msg(run->game.phase == PHASE_WON, "not won: %s", run->level.name);
        score += recompute_score(&run->game);
        ck_assert_int_eq(run_player(run)->inventory.score, score);

        Run *next = run_begin_next_floor(fixture_paths(), run, &error);
        run_free(run);
        run = next;
    }
    ASSERT_CONTAINS(error.text, "no further floor");
    run_free(run);
}
END_TEST

START_TEST(a_directory_is_played_in_the_order_of_its_numbers)
{
    static const char *const names[] = {"d/2-b.MAP", "d/9-c.map", "d/10-a.map"};
    char path[PATH_CAPACITY];
    Campaign campaign;
    Error error;

    ck_assert_int_eq(mkdir("d", 0700), 0);
    fixture_write("d/notes.txt", "");
    for (int i = 0; i < COUNT_OF(names); i++)
        fixture_write(names[i], "S.");
    ck_assert(campaign_open(&campaign, fixture_paths(), "d/", &error));
    ck_assert_int_eq(campaign.floor_count, COUNT_OF(names));
    for (int i = 0; i < COUNT_OF(names); i++) {
        ck_assert(campaign_find_floor(&campaign, i + 1, path, &error));
        ck_assert_str_eq(path, names[i]);
    }
    campaign_free(&campaign);
}
END_TEST

TEST_SUITE("campaign", cases)
{
    tcase_add_loop_test(cases, each_floor_has_secrets_a_vault_and_nothing_out_of_reach, 1,
                        FLOORS + 1);
    tcase_add_loop_test(cases, a_player_who_stops_to_read_the_story_is_left_in_peace, 1,
                        FLOORS + 1);
    tcase_add_test(cases, the_bot_wins_every_floor_and_earns_each_point);
    tcase_add_test(cases, a_directory_is_played_in_the_order_of_its_numbers);
}
