/* Where a session's commands come from: the keys, the bot, a room or a recording. */
#ifndef DIMHALL_SESSION_SOURCES_COMMAND_SOURCE_H
#define DIMHALL_SESSION_SOURCES_COMMAND_SOURCE_H

#include "room/client.h"

/* Only `next` is required. */
typedef struct {
    /* It may change the run between ticks, as when a player arrives, but never ticks it. */
    SourceEvent (*next)(void *state, Run *run);

    /* Called before the first tick of each floor, and again when the floor restarts. */
    void (*enter_floor)(void *state, const Run *run);

    /* True if the next command is known to be empty. */
    bool (*is_idle)(const void *state);

    /* True if the source will never get any further on this floor. */
    bool (*is_stuck)(const void *state);

    /* Only for a source with a pace of its own: how many events one tick of the clock is worth. */
    int (*take_due)(void *state);

    /* True if nothing will be due until the player does something. */
    bool (*is_paused)(const void *state);

    /* Only for a source that has its own clock: a descriptor that shows when events come, or -1. */
    int (*clock_fd)(const void *state);

    void (*close)(void *state);
} CommandSourceOps;

typedef struct Replay Replay;

typedef struct {
    const CommandSourceOps *ops;
    void *state;    /* only for the functions of `ops` */
    Client *client; /* of a room, for chat and names; else NULL */
    Replay *replay; /* of a recording, for seeking and its pace; else NULL */
} CommandSource;

/* Safe on a zeroed source. */
static inline void command_source_enter_floor(CommandSource source, const Run *run)
{
    if (source.ops != NULL && source.ops->enter_floor != NULL)
        source.ops->enter_floor(source.state, run);
}

/* Safe on a zeroed source. */
static inline void command_source_close(CommandSource source)
{
    if (source.ops != NULL && source.ops->close != NULL)
        source.ops->close(source.state);
}

#endif
