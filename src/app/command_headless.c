#include "app/command_headless.h"

#include "game/game_save.h"
#include "session/bot_source.h"
#include "session/session.h"

#include <inttypes.h>

static void play_floor(FILE *stream, Session *session)
{
    static const char *const results[PHASE_COUNT] = {
        [PHASE_PLAYING] = "stuck", [PHASE_WON] = "won", [PHASE_LOST] = "died"};
    const Game *game = &session->run->game;

    while (game->phase == PHASE_PLAYING && !session_is_stuck(session))
        session_step(session);
    fprintf(stream, "result=%s ticks=%d score=%d kills=%d hash=%016" PRIx64 "\n",
            results[game->phase], game->ticks, run_player(session->run)->inventory.score,
            game->stats.kills, game_state_hash(game));
}

static bool play_floors(FILE *stream, Session *session, const Paths *paths, Error *error)
{
    for (;;) {
        play_floor(stream, session);
        if (session->run->game.phase != PHASE_WON || run_is_on_last_floor(session->run))
            return true;

        Run *next = run_begin_next_floor(paths, session->run, error);
        if (next == NULL)
            return false;
        session_replace_run(session, next);
    }
}

bool command_headless_run(FILE *stream, Run *run, const Paths *paths, Error *error)
{
    Session session = {0};

    session_start(&session, run, bot_source_new(BOT_RUNS), ROLE_BOT);

    const bool played = play_floors(stream, &session, paths, error);
    session_free(&session);
    return played;
}
