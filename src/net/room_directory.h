/* A directory of Unix sockets, one for each room. Its permissions say who may join. */
#ifndef DIMHALL_NET_ROOM_DIRECTORY_H
#define DIMHALL_NET_ROOM_DIRECTORY_H

#include "base/file.h"
#include "net/connection.h"

enum { ROOM_NAME_CAPACITY = 25, MAX_LISTED_ROOMS = 50 };

typedef struct {
    char directory[PATH_CAPACITY];
    bool is_shared; /* with other accounts; otherwise it is made when needed, and private */
} RoomDirectory;

/* Copies a name in lower case. Fails unless it is ASCII letters, digits, '-' and '_', and fits. */
bool room_name_parse(const char *text, char room[ROOM_NAME_CAPACITY], Error *error);

/*
 * Takes the lock that is held to start a room or end one, so that nobody joins a room as it ends,
 * and two who join at once start only one. Returns a descriptor, which the caller closes to unlock;
 * or -1 with an error, as when `timeout` runs out.
 */
int room_directory_lock(const RoomDirectory *rooms, Micros timeout, Error *error);

typedef enum { CONNECT_OK, CONNECT_NO_SERVER, CONNECT_FAILED } ConnectResult;

/* With CONNECT_OK, `connection` is open. Otherwise it is closed, and the error is set. */
ConnectResult room_directory_connect(const RoomDirectory *rooms, const char *room,
                                     Connection *connection, Error *error);

/*
 * Returns a listening socket for the caller to close, replacing any that a dead server left; or -1
 * with an error. The caller holds the lock.
 */
int room_directory_listen(const RoomDirectory *rooms, const char *room, Error *error);

/* Tells a room's socket from any that had its name before. Zero if there is none. */
typedef uint64_t SocketId;

SocketId room_directory_identify(const RoomDirectory *rooms, const char *room);

/* Removes a room's socket, unless another has taken its place. The caller holds the lock. */
void room_directory_remove(const RoomDirectory *rooms, const char *room, SocketId socket);

typedef struct {
    char name[ROOM_NAME_CAPACITY];
    char description[MESSAGE_TEXT_CAPACITY]; /* its mode, players and level; printable */
    int human_count;                         /* not counting bots */
    bool is_other_version;                   /* it cannot be joined, and the description says why */
} RoomInfo;

typedef struct {
    RoomInfo rooms[MAX_LISTED_ROOMS];
    int count;
} RoomList;

/*
 * Asks a room's server about it. CONNECT_FAILED also means that it said nothing in time. With
 * CONNECT_OK the name is empty if the answer was not understood.
 */
ConnectResult room_directory_query(const RoomDirectory *rooms, const char *room, Micros timeout,
                                   RoomInfo *info);

/* Lists the rooms whose servers answer promptly, in the order of their names. */
void room_directory_list(const RoomDirectory *rooms, RoomList *list);

#endif
