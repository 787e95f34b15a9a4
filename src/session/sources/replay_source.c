#include "session/sources/replay_source.h"

#include "base/memory.h"
#include "game/tick_timer.h"

#include <stdlib.h>

static int ticks_ahead(const Replay *replay)
{
    return replay->playback.end.tick - replay->playback.cursor.tick;
}

static SourceEvent next_event(void *state, Run *run)
{
    Replay *replay = state;
    SourceEvent event = playback_next(&replay->playback, run, &replay->fault);

    replay->is_at_end = event.kind == SOURCE_WAITING;
    event.is_late = event.kind == SOURCE_TICK && replay->mode == PLAYBACK_LIVE &&
                    ticks_ahead(replay) > TICK_TIMER_MAX_CATCH_UP;
    return event;
}

/* The player's ticks come unevenly, so a few are let gather, and are then run one at a time. */
static int take_due_live(Replay *replay)
{
    enum { CUSHION_TICKS = 2 };

    playback_follow(&replay->playback);
    return ticks_ahead(replay) < TICK_TIMER_MAX_CATCH_UP ? 1 : ticks_ahead(replay) - CUSHION_TICKS;
}

static int take_due(void *state)
{
    Replay *replay = state;

    if (replay->mode == PLAYBACK_LIVE)
        return take_due_live(replay);

    const int quarters = replay->owed + replay->speed;
    replay->owed = quarters % REPLAY_NORMAL_SPEED;
    return quarters / REPLAY_NORMAL_SPEED;
}

static bool is_paused(const void *state)
{
    const Replay *replay = state;

    return replay->mode == PLAYBACK_WHOLE && (replay->is_paused || replay->is_at_end);
}

static void close_source(void *state)
{
    Replay *replay = state;

    playback_free(&replay->playback);
    free(replay);
}

static const CommandSourceOps replay_ops = {
    .next = next_event, .take_due = take_due, .is_paused = is_paused, .close = close_source};

Run *replay_source_open(CommandSource *source, const Paths *paths, const char *path,
                        PlaybackMode mode, Error *error)
{
    Replay *replay = NEW(Replay, 1);
    Playback *playback = &replay->playback;
    Run *run = NULL;

    replay->mode = mode;
    replay->speed = REPLAY_NORMAL_SPEED;
    if (playback_open(playback, paths, path, mode, error))
        run = playback_enter_chapter(
            playback, mode == PLAYBACK_LIVE ? playback->chapter_count - 1 : 0, error);
    if (run == NULL)
        close_source(replay);
    else
        *source = (CommandSource){.ops = &replay_ops, .state = replay, .replay = replay};
    return run;
}

bool replay_source_seek(Session *session, int tick, Error *error)
{
    Replay *replay = session->source.replay;
    Playback *playback = &replay->playback;
    const int target = int_clamp(tick, 0, playback->end.tick);
    const int chapter = playback_chapter_at(playback, target);

    if (target < playback->cursor.tick ||
        playback->chapters[chapter].offset >= playback->cursor.offset) {
        Run *run = playback_enter_chapter(playback, chapter, error);

        if (run == NULL)
            return false;
        session_replace_run(session, run);
        replay->is_at_end = false;
    }
    while (playback->cursor.tick < target) {
        if (session_step(session).kind == SOURCE_ENDED) {
            *error = replay->fault;
            return false;
        }
    }
    return true;
}
