/* The bot wins the levels that come with the game, by commands that keys could give. */
#include "support/fixture.h"
#include "support/runner.h"

#include "campaign/run.h"
#include "game/bot/bot.h"
#include "game/light/lamps.h"
#include "game/multiplayer.h"

#include <stdlib.h>

enum { FLOORS = 8 };

/* The score for a floor, from what is dead and what has been taken, by dimhall-rules(7). */
static int recompute_score(const Game *game)
{
    static const int enemy_points[ENEMY_COUNT] = {
        [ENEMY_SENTRY] = 100, [ENEMY_HOUND] = 200,  [ENEMY_WARDEN] = 500,
        [ENEMY_WRAITH] = 400, [ENEMY_STOKER] = 700, [ENEMY_CASTELLAN] = 5000};
    static const int item_points[ITEM_COUNT] = {
        [ITEM_COINS] = 100, [ITEM_CHALICE] = 500, [ITEM_COFFER] = 1000, [ITEM_CROWN] = 5000};
    static const int lamp_points[LAMP_KIND_COUNT] = {[LAMP_SMALL] = 100, [LAMP_GREAT] = 1000};
    const Level *level = game->world.level;
    bool all_dead = true;
    bool all_taken = true;
    int score = 100 * int_max(level->par_seconds - game->ticks / 50, 0);

    for (int i = 0; i < game->enemy_count; i++) {
        score += game->enemies[i].health == 0 ? enemy_points[game->enemies[i].kind] : 0;
        all_dead &= game->enemies[i].health == 0;
    }
    for (int i = 0; i < game->item_count; i++) {
        const Item *item = &game->items[i];

        score += item->taken ? item_points[item->kind] : 0;
        all_taken &= item->taken || (item_points[item->kind] == 0 && item->kind != ITEM_FLAME);
    }

    bool all_lit = true;
    for (int i = 0; i < level->lamp_spawn_count; i++) {
        const int points =
            level->lamp_spawns[i].is_lit ? 0 : lamp_points[level->lamp_spawns[i].kind];

        score += game->lamps[i].was_lit ? points : 0;
        all_lit &= game->lamps[i].was_lit || points == 0;
    }

    bool all_pushed = true;
    for (int i = 0; i < level->width * level->height; i++)
        all_pushed &= game->world.tile_states[i].kind != TILE_STATE_SECRET;
    return score + 10000 * (all_dead + all_taken + all_lit + all_pushed);
}

static void let_the_bot_play(Game *game)
{
    bool within_key_limits = true;
    Bot bot;

    bot_init(&bot, game->world.level);
    while (game->phase == PHASE_PLAYING && !bot_is_stuck(&bot)) {
        const Command command = bot_command(&bot, game, &game->players[0]);

        within_key_limits &= command_speed(&command) <= SPEED_RUN &&
                             llabs(angle_difference(0, command.turn)) <= ANGLE_DEGREES(4);
        game_tick(game, &command);
    }
    bot_free(&bot);
    ck_assert(within_key_limits);
}

START_TEST(the_bot_wins_every_floor_and_earns_each_point)
{
    Error error;
    Run *run = run_begin(fixture_paths(), "", 1, game_setup(DEFAULT_SKILL, 0), &error);
    int score = 0;

    for (int floor = 1; floor <= FLOORS; floor++) {
        ck_assert_msg(run != NULL, "%s", error.text);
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

START_TEST(every_floor_has_great_lamps_and_each_skill_adds_enemies)
{
    Error error;
    Run *run = run_begin(fixture_paths(), "", _i, game_setup(DEFAULT_SKILL, 0), &error);

    ck_assert_msg(run != NULL, "%s", error.text);
    ck_assert(lamps_count_great_unlit(&run->game) >= 1 && lamps_count_great_unlit(&run->game) <= 3);
    ck_assert_int_le(run->level.lamp_spawn_count, RUN_MAX_REMEMBERED_LAMPS);
    for (int skill = MIN_SKILL + 1; skill <= MAX_SKILL; skill++)
        ck_assert_int_gt(level_count_enemies(&run->level, skill),
                         level_count_enemies(&run->level, skill - 1));
    run_free(run);
}
END_TEST

/* The ticks that a bot takes to kill a player who stands in front of it. */
static int ticks_to_frag(int skill)
{
    TestGame test_game;
    Game *game = &test_game.game;
    Command commands[GAME_MAX_PLAYERS] = {{0}};
    Bot bot;

    test_game_from_text(&test_game, ">.......\n........\n........\n");
    test_game_restart(&test_game, skill, 1);
    multiplayer_begin(game, GAME_DEATHMATCH);
    multiplayer_enter(game, 0);
    multiplayer_enter(game, 1);
    game->players[1].shield_ticks = 0;
    bot_init(&bot, &test_game.level);
    while (game->players[0].frags == 0 && game->phase == PHASE_PLAYING) {
        commands[0] = bot_command(&bot, game, &game->players[0]);
        game_tick(game, commands);
    }

    const int ticks = game->ticks;
    bot_free(&bot);
    test_game_free(&test_game);
    return ticks;
}

START_TEST(a_deathmatch_bot_is_quicker_at_each_skill)
{
    for (int skill = MIN_SKILL + 1; skill <= MAX_SKILL; skill++)
        ck_assert_int_lt(ticks_to_frag(skill), ticks_to_frag(skill - 1));
}
END_TEST

TEST_SUITE("bot", cases)
{
    tcase_add_loop_test(cases, every_floor_has_great_lamps_and_each_skill_adds_enemies, 1,
                        FLOORS + 1);
    tcase_add_test(cases, a_deathmatch_bot_is_quicker_at_each_skill);
    tcase_add_test(cases, the_bot_wins_every_floor_and_earns_each_point);
}
