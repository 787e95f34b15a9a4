/* One run being played or watched, and the source of its commands. Only this module ticks it. */
#ifndef DIMHALL_SESSION_SESSION_H
#define DIMHALL_SESSION_SESSION_H

#include "campaign/recording/recorder.h"
#include "render/gaze.h"
#include "session/sources/command_source.h"

typedef enum {
    ROLE_PLAYER,  /* the only role whose game is saved or scored */
    ROLE_BOT,     /* the bot plays, and the player watches */
    ROLE_TITLE,   /* nothing is played: the run is the view behind the title screen */
    ROLE_REPLAY,  /* the player watches a recording */
    ROLE_WATCHER, /* the player watches a game that another is playing now */
    ROLE_EDITOR,  /* nothing is played: the run only gives the editor its palette */
} SessionRole;

/* Starts zeroed. */
typedef struct {
    Run *run;             /* owned; its seat is the one that is controlled */
    Run *scene;           /* owned; a still view that is shown in place of `run`; or NULL */
    CommandSource source; /* owned */
    SessionRole role;
    bool is_trial; /* the player tries a level from the editor, so nothing of it is kept */
    Recorder recorder;
    GazeFollower camera; /* of the viewed player */
    int viewed_seat;     /* whose eyes the camera uses */
    bool is_finished;    /* the last floor has been left, so there is nothing more to save */
    int run_serial;      /* changes whenever `run` or `scene` is replaced */
} Session;

/* Takes over `run` and `source`, and frees any that it had. The camera is the controlled player's.
 */
void session_start(Session *session, Run *run, CommandSource source, SessionRole role);

/* Records a solo session from now until the next is started. */
void session_record(Session *session, const RecorderSetup *setup);

/* Brings the run's mark in its recording up to date. Call it before the run is saved or scored. */
void session_mark_recording(Session *session);

/* Finishes the recording. False if a copy of this or an earlier one was wanted but not made. */
bool session_stop_recording(Session *session, Error *error);

void session_free(Session *session);

/* Takes over `run`, such as the next floor's, and keeps the source. */
void session_replace_run(Session *session, Run *run);

/* Begins the floor again, as run_retry does. */
void session_retry(Session *session);

void session_finish(Session *session);

/* Takes over `scene`, which may be NULL, and shows it until the run is replaced. */
void session_show_scene(Session *session, Run *scene);

/* The game that is drawn. */
static inline const Game *session_shown_game(const Session *session)
{
    return &(session->scene != NULL ? session->scene : session->run)->game;
}

/* Whose eyes that is drawn through. */
static inline const Player *session_shown_player(const Session *session)
{
    return &session_shown_game(session)->players[session->viewed_seat];
}

/* Takes one event from the source, and returns it once a tick has been run or a state taken up. */
SourceEvent session_step(Session *session);

/* Brings the camera to rest at once, for when no tick will come to ease it there. */
void session_settle_camera(Session *session);

/* Moves the camera to a seat of the game. Who is controlled does not change. */
void session_view_seat(Session *session, int seat);

static inline const Player *session_viewed_player(const Session *session)
{
    return &session->run->game.players[session->viewed_seat];
}

static inline bool session_is_multiplayer(const Session *session)
{
    return game_mode(&session->run->game)->is_shared;
}

/* True if the player or the bot is playing in earnest, so that others may watch. */
static inline bool session_is_played(const Session *session)
{
    return (session->role == ROLE_PLAYER || session->role == ROLE_BOT) && !session->is_trial;
}

/* True if the player only looks on at a recording or at another's game. */
static inline bool session_is_spectating(const Session *session)
{
    return session->role == ROLE_REPLAY || session->role == ROLE_WATCHER;
}

/* How many steps to take for one tick of the clock. */
int session_take_due(Session *session);

/* True if no step will be due until the player does something. */
bool session_is_paused(const Session *session);

/* True if the source says when ticks happen. Otherwise each step is one tick. */
bool session_has_own_clock(const Session *session);

/* A descriptor that is readable when there is something to step through, or -1. */
int session_clock_fd(const Session *session);

/* True if nothing is held and nothing is under way, so that ticks may be run in batches. */
bool session_is_calm(const Session *session);

/* True if the source will never get any further on this floor. */
bool session_is_stuck(const Session *session);

#endif
