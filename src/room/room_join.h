/*
 * Joins a room by its name, starting it if nobody has. Its server runs in a process that belongs to
 * no player, so none can hold it up or end it.
 */
#ifndef DIMHALL_ROOM_ROOM_JOIN_H
#define DIMHALL_ROOM_ROOM_JOIN_H

#include "campaign/run.h"
#include "net/connection.h"
#include "room/client.h"

#define DEFAULT_ROOM "hall"

/* What a room is to be, if nobody has started it yet. */
typedef struct {
    const char *room;
    GameMode mode;
    Run *run; /* one that has just begun; borrowed, since the server process gets its own copy */
} RoomConfig;

/* The levels of a new room whose first player has named none, as a source for run_begin. */
void room_default_source(const Paths *paths, GameMode mode, char source[PATH_CAPACITY]);

/* DEFAULT_ROOM, with a number after it if that is what it takes for no server to answer. */
void room_find_free_name(const RoomDirectory *directory, char name[ROOM_NAME_CAPACITY]);

/* Connects `client`, which is in no room. Returns the room's run for the caller to free, or NULL.
 */
Run *room_join(Client *client, const Paths *paths, const RoomConfig *config,
               const char *player_name, Error *error);

/* As room_join, but only to look on at a room that is running, through the eyes of `seat`. */
Run *room_watch(Client *client, const Paths *paths, const RoomDirectory *directory,
                const char *room, int seat, Error *error);

#endif
