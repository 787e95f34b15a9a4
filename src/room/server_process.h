/* Runs a room's server in a process that belongs to no player, so none can hold it up or end it. */
#ifndef DIMHALL_ROOM_SERVER_PROCESS_H
#define DIMHALL_ROOM_SERVER_PROCESS_H

#include "campaign/run.h"
#include "net/connection.h"

/* What a room is to be, if nobody has started it yet. */
typedef struct {
    const char *room;
    GameMode mode;
    Run *run; /* one that has just begun; borrowed, since the server process gets its own copy */
} RoomConfig;

/* Connects to the room, first forking a server if it has none that answers. */
bool server_process_connect(Connection *connection, const Paths *paths, const RoomConfig *config,
                            Error *error);

#endif
