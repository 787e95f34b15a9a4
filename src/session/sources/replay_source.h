/* A recording as a source of commands: a finished one, or one that is still being written. */
#ifndef DIMHALL_SESSION_SOURCES_REPLAY_SOURCE_H
#define DIMHALL_SESSION_SOURCES_REPLAY_SOURCE_H

#include "campaign/recording/playback.h"
#include "session/session.h"

/* Speeds are in quarters of the game's own, and are powers of two. */
enum { REPLAY_MIN_SPEED = 1, REPLAY_NORMAL_SPEED = 4, REPLAY_MAX_SPEED = 64 };

struct Replay {
    Playback playback;
    PlaybackMode mode;
    int speed;
    bool is_paused;
    bool is_at_end;
    int owed; /* of a tick, in the units of `speed` */
    Error fault;
};

/*
 * Returns the run that the source begins with, or NULL. A live one begins on its latest floor, and
 * hurries to the present. The caller hands both to a session.
 */
Run *replay_source_open(CommandSource *source, const Paths *paths, const char *path,
                        PlaybackMode mode, Error *error);

/* Takes a replay's session to a tick, or to the nearer end. Fails if the recording does not hold.
 */
bool replay_source_seek(Session *session, int tick, Error *error);

#endif
