#include "session/session.h"

#include <assert.h>

static void take_run(Session *session, Run *run)
{
    assert(run != session->run && session->viewed_seat < run->game.player_count);
    run_free(session->run);
    session->run = run;
    session_show_scene(session, NULL);
    session->is_finished = false;
    command_source_enter_floor(session->source, run);
}

void session_start(Session *session, Run *run, CommandSource source, SessionRole role)
{
    Error ignored; /* the recorder remembers it */

    session_stop_recording(session, &ignored);
    command_source_close(session->source);
    session->source = source;
    session->role = role;
    session->is_trial = false;
    session->viewed_seat = run->seat;
    take_run(session, run);
}

void session_record(Session *session, const RecorderSetup *setup)
{
    assert(!session_is_multiplayer(session));
    recorder_start(&session->recorder, setup, session->run);
}

void session_mark_recording(Session *session)
{
    if (session->run != NULL)
        recorder_mark(&session->recorder, session->run);
}

bool session_stop_recording(Session *session, Error *error)
{
    session_mark_recording(session);
    recorder_stop(&session->recorder);
    *error = session->recorder.fault;
    return !session->recorder.lacks_copy;
}

void session_free(Session *session)
{
    Error ignored;

    session_stop_recording(session, &ignored);
    command_source_close(session->source);
    run_free(session->scene);
    run_free(session->run);
    *session = (Session){0};
}

void session_replace_run(Session *session, Run *run)
{
    session_mark_recording(session);
    take_run(session, run);
    recorder_add_floor(&session->recorder, run);
}

void session_retry(Session *session)
{
    const RecorderSetup setup = session->recorder.setup;
    const int64_t id = session->run->id;

    session_mark_recording(session);
    run_retry(session->run);
    if (session->run->id != id && session->recorder.is_recording) {
        recorder_stop(&session->recorder);
        session_record(session, &setup);
    } else {
        recorder_add_retry(&session->recorder);
    }
    session_settle_camera(session);
    command_source_enter_floor(session->source, session->run);
}

void session_finish(Session *session)
{
    session->is_finished = true;
}

void session_show_scene(Session *session, Run *scene)
{
    run_free(session->scene);
    session->scene = scene;
    session->run_serial++;
    session_settle_camera(session);
}

SourceEvent session_step(Session *session)
{
    const SourceEvent event = session->source.ops->next(session->source.state, session->run);

    if (event.kind == SOURCE_TICK) {
        game_tick(&session->run->game, event.commands);
        recorder_add_tick(&session->recorder, session->run, event.commands[0]);
        gaze_follow(&session->camera, &session->run->game, session_viewed_player(session));
    } else if (event.kind == SOURCE_STATE) {
        session_replace_run(session, event.run);
    }
    return event;
}

void session_settle_camera(Session *session)
{
    gaze_settle(&session->camera, session_shown_game(session), session_shown_player(session));
}

void session_view_seat(Session *session, int seat)
{
    assert(seat >= 0 && seat < session->run->game.player_count);
    session->viewed_seat = seat;
    session_settle_camera(session);
}

int session_take_due(Session *session)
{
    const CommandSource source = session->source;

    return source.ops->take_due != NULL ? source.ops->take_due(source.state) : 1;
}

bool session_is_paused(const Session *session)
{
    const CommandSource source = session->source;

    return source.ops->is_paused != NULL && source.ops->is_paused(source.state);
}

bool session_has_own_clock(const Session *session)
{
    return session->source.ops->clock_fd != NULL;
}

int session_clock_fd(const Session *session)
{
    const CommandSource source = session->source;

    return session_has_own_clock(session) ? source.ops->clock_fd(source.state) : -1;
}

bool session_is_calm(const Session *session)
{
    const CommandSource source = session->source;

    return source.ops->is_idle != NULL && source.ops->is_idle(source.state) &&
           game_is_calm(&session->run->game);
}

bool session_is_stuck(const Session *session)
{
    const CommandSource source = session->source;

    return source.ops->is_stuck != NULL && source.ops->is_stuck(source.state);
}
