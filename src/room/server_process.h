/* The process that keeps a room. It belongs to no player, so none can hold it up or end it. */
#ifndef DIMHALL_ROOM_SERVER_PROCESS_H
#define DIMHALL_ROOM_SERVER_PROCESS_H

#include "campaign/run.h"
#include "net/connection.h"

/* What a room is to be, if nobody has started it yet. */
typedef struct {
    const char *room;
    GameMode mode;
    Run *run; /* that has just begun; borrowed, since the keeper gets its own copy */
} RoomConfig;

/* Opens a wire to the room, first forking its keeper if it has none. */
bool server_process_connect(Connection *connection, const Paths *paths, const RoomConfig *config,
                            Error *error);

#endif
