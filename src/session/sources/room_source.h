/* A room as a source of commands. It gives everyone's, and sends the room those of a local source.
 */
#ifndef DIMHALL_SESSION_SOURCES_ROOM_SOURCE_H
#define DIMHALL_SESSION_SOURCES_ROOM_SOURCE_H

#include "room/client.h"
#include "session/sources/command_source.h"

/*
 * Takes over a connected client and `local`, which is zeroed for a watcher. The caller closes it,
 * or hands it to a session.
 */
CommandSource room_source_new(const Client *client, CommandSource local);

#endif
