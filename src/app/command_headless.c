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

bool headless_run(FILE *stream, Quest *quest, const Paths *paths, Error *error)
{
    static const char *const results[] = {"won", "died", "stuck"};

    for (bool over = false; !over;) {
        const Game *game = &quest->game;
        const RunResult result = play_floor(&quest->game);

        fprintf(stream, "result=%s ticks=%d score=%d kills=%d hash=%016" PRIx64 "\n",
                results[result], game->ticks, quest_player(quest)->kit.score, game->deeds.kills,
                state_hash(game));
        over = result != RUN_WON || quest_is_on_last_floor(quest);

        Quest *next = over ? NULL : quest_descend(paths, quest, error);
        quest_free(quest);
        quest = next;
        if (!over && quest == NULL)
            return false;
    }
    return true;
}
