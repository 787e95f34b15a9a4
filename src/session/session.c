#include "session/session.h"

#include <assert.h>

void session_start(Session *session, Run *run, CommandSource source, SessionRole role)
{
    command_source_close(session->source);
    session->source = source;
    session->role = role;
    session->viewed_seat = run->seat;
    session_replace_run(session, run);
}

void session_free(Session *session)
{
    command_source_close(session->source);
    run_free(session->run);
    *session = (Session){0};
}

void session_replace_run(Session *session, Run *run)
{
    assert(run != session->run && session->viewed_seat < run->game.player_count);
    run_free(session->run);
    session->run = run;
    session->run_serial++;
    session->is_finished = false;
    command_source_enter_floor(session->source, run);
}

void session_retry(Session *session)
{
    run_retry(session->run);
    command_source_enter_floor(session->source, session->run);
}

void session_finish(Session *session)
{
    session->is_finished = true;
}

SourceEvent session_step(Session *session)
{
    const SourceEvent event = session->source.ops->next(session->source.state, session->run);

    if (event.kind == SOURCE_TICK)
        game_tick(&session->run->game, event.commands);
    else if (event.kind == SOURCE_STATE)
        session_replace_run(session, event.run);
    return event;
}

void session_view_seat(Session *session, int seat)
{
    assert(seat >= 0 && seat < session->run->game.player_count);
    session->viewed_seat = seat;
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
