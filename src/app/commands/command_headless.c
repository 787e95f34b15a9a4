#include "app/commands/command_headless.h"

#include "session/sources/bot_source.h"
#include "session/sources/replay_source.h"

#include <inttypes.h>

/* `unfinished` is the result of a floor that is neither won nor lost. */
static void print_floor(FILE *stream, const Run *run, const char *unfinished)
{
    const char *const results[PHASE_COUNT] = {
        [PHASE_PLAYING] = unfinished, [PHASE_WON] = "won", [PHASE_LOST] = "died"};
    const Game *game = &run->game;

    fprintf(stream, "result=%s ticks=%d score=%d kills=%d hash=%016" PRIx64 "\n",
            results[game->phase], game->ticks, run_player(run)->inventory.score, game->stats.kills,
            run_hash(run));
}

static bool goes_on(const Run *run)
{
    if (run_is_descent(run) && run->floor >= HEADLESS_LAST_DESCENT_FLOOR)
        return false;
    return run->game.phase == PHASE_WON && !run_is_on_last_floor(run);
}

static bool play_floors(FILE *stream, Session *session, const Paths *paths, Error *error)
{
    for (;;) {
        while (session->run->game.phase == PHASE_PLAYING && !session_is_stuck(session))
            session_step(session);
        print_floor(stream, session->run, "stuck");
        if (!goes_on(session->run))
            return true;

        Run *next = run_begin_next_floor(paths, session->run, error);
        if (next == NULL)
            return false;
        session_replace_run(session, next);
    }
}

bool command_headless_run(FILE *stream, Run *run, const Paths *paths, const RecorderSetup *recorder,
                          Error *error)
{
    Session session = {0};

    session_start(&session, run, bot_source_new(), ROLE_BOT);
    if (recorder != NULL)
        session_record(&session, recorder);

    const bool played =
        play_floors(stream, &session, paths, error) && session_stop_recording(&session, error);
    session_free(&session);
    return played;
}

static bool replay_floors(FILE *stream, Session *session, Error *error)
{
    for (;;) {
        const bool was_playing = session->run->game.phase == PHASE_PLAYING;
        const SourceEvent event = session_step(session);
        const bool has_ended = session->run->game.phase != PHASE_PLAYING;

        if (event.kind == SOURCE_ENDED)
            return error_set(error, "%s", event.text);
        if (stream != NULL && was_playing && (has_ended || event.kind == SOURCE_WAITING))
            print_floor(stream, session->run, "quit");
        if (event.kind == SOURCE_WAITING)
            return true;
    }
}

bool command_headless_replay(FILE *stream, const char *path, const Paths *paths, Error *error)
{
    Session session = {0};
    CommandSource source;
    Run *run = replay_source_open(&source, paths, path, PLAYBACK_WHOLE, error);

    if (run == NULL)
        return false;
    session_start(&session, run, source, ROLE_REPLAY);

    const bool holds = replay_floors(stream, &session, error);
    session_free(&session);
    return holds;
}
