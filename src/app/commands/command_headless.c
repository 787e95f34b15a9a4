#include "app/commands/command_headless.h"

#include "campaign/campaign.h"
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

/* Exits may lead in a circle, which the bot would go round for ever. */
static bool goes_on(const Run *run, int floors_played)
{
    if (floors_played >= 2 * run->floor_count)
        return false;
    if (run_is_descent(run) && run->floor >= HEADLESS_LAST_DESCENT_FLOOR)
        return false;
    return run->game.phase == PHASE_WON && !run_is_on_last_floor(run);
}

static bool play_floors(FILE *stream, Session *session, const Paths *paths, Error *error)
{
    for (int floors_played = 1;; floors_played++) {
        while (session->run->game.phase == PHASE_PLAYING && !session_is_stuck(session))
            session_step(session);
        print_floor(stream, session->run, "stuck");
        if (!goes_on(session->run, floors_played))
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

/* True if the run's floor is played as the floor of that number in the named level is. */
static bool is_floor_of_replayed(const Run *run, const Paths *paths)
{
    Campaign campaign;
    Level level = {0};
    Error ignored;
    const bool is_same =
        campaign_open(&campaign, paths, paths->input.replayed, &ignored) && !run_is_descent(run) &&
        campaign.floor_count == run->floor_count &&
        campaign_read_floor(&campaign, paths, &level,
                            (ReadOptions){.floor = run->floor, .adds_exit = true}, &ignored) &&
        fingerprint_of_level(&level) == fingerprint_of_level(&run->level);

    level_free(&level);
    campaign_free(&campaign);
    return is_same;
}

/* Sets `*other_floor` to the first that differs from the named level's, if any level is named. */
static bool replay_floors(FILE *stream, Session *session, const Paths *paths, int *other_floor,
                          Error *error)
{
    for (bool is_new_floor = true;;) {
        if (is_new_floor && paths->input.replayed != NULL && *other_floor == 0 &&
            !is_floor_of_replayed(session->run, paths))
            *other_floor = session->run->floor;

        const bool was_playing = session->run->game.phase == PHASE_PLAYING;
        const SourceEvent event = session_step(session);
        const bool has_ended = session->run->game.phase != PHASE_PLAYING;

        if (event.kind == SOURCE_ENDED)
            return error_set(error, "%s", event.text);
        if (stream != NULL && was_playing && (has_ended || event.kind == SOURCE_WAITING))
            print_floor(stream, session->run, "quit");
        if (event.kind == SOURCE_WAITING)
            return true;
        is_new_floor = event.kind == SOURCE_STATE;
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

    int other_floor = 0;
    const bool holds = replay_floors(stream, &session, paths, &other_floor, error);
    session_free(&session);
    if (!holds || stream == NULL || paths->input.replayed == NULL)
        return holds;
    fprintf(stream, "episode=%s\n", other_floor == 0 ? "same" : "other");
    return other_floor == 0 || error_set(error, "%s: is not a run of %s: floor %d differs", path,
                                         paths->input.replayed, other_floor);
}
