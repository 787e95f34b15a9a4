#include "app/command_headless.h"

#include "game/bot/bot.h"
#include "game/game_save.h"

#include <inttypes.h>

typedef enum { RUN_WON, RUN_DIED, RUN_STUCK } RunResult;

static RunResult play_floor(Game *game)
{
    Bot bot;

    bot_init(&bot, game->world.level);
    while (game->phase == PHASE_PLAYING && !bot_is_stuck(&bot)) {
        const Command commands[] = {bot_command(&bot, game, &game->players[0])};

        game_tick(game, commands);
    }
    bot_free(&bot);
    if (game->phase == PHASE_PLAYING)
        return RUN_STUCK;
    return game->phase == PHASE_WON ? RUN_WON : RUN_DIED;
}

bool headless_run(FILE *stream, Run *run, const Paths *paths, Error *error)
{
    static const char *const results[] = {"won", "died", "stuck"};

    for (bool over = false; !over;) {
        const Game *game = &run->game;
        const RunResult result = play_floor(&run->game);

        fprintf(stream, "result=%s ticks=%d score=%d kills=%d hash=%016" PRIx64 "\n",
                results[result], game->ticks, run_player(run)->inventory.score, game->stats.kills,
                game_state_hash(game));
        over = result != RUN_WON || run_is_on_last_floor(run);

        Run *next = over ? NULL : run_begin_next_floor(paths, run, error);
        run_free(run);
        run = next;
        if (!over && run == NULL)
            return false;
    }
    return true;
}
