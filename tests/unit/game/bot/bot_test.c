/* The bot wins the levels that come with the game, by commands that keys could give. */
#include "support/fixture.h"
#include "support/runner.h"

#include "campaign/run.h"
#include "game/bot/bot.h"

#include <stdlib.h>

enum { FLOORS = 8 };

/* The score for a floor, from what is dead and what has been taken, by the tables in dimhall(6). */
static int recompute_score(const Game *game)
{
    static const int enemy_points[ENEMY_COUNT] = {
        [ENEMY_SENTRY] = 100, [ENEMY_HOUND] = 200,  [ENEMY_WARDEN] = 500,
        [ENEMY_WRAITH] = 400, [ENEMY_STOKER] = 700, [ENEMY_CASTELLAN] = 5000};
    static const int item_points[ITEM_COUNT] = {
        [ITEM_COINS] = 100, [ITEM_CHALICE] = 500, [ITEM_COFFER] = 1000, [ITEM_CROWN] = 5000};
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

    bool all_pushed = true;
    for (int i = 0; i < level->width * level->height; i++)
        all_pushed &= game->world.tile_states[i].kind != TILE_STATE_SECRET;
    return score + 10000 * (all_dead + all_taken + all_pushed);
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

TEST_SUITE("bot", cases)
{
    tcase_add_test(cases, the_bot_wins_every_floor_and_earns_each_point);
}
