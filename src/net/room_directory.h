/* A directory of Unix sockets, one for each room. Its permissions say who may come. */
#ifndef DIMHALL_NET_ROOM_DIRECTORY_H
#define DIMHALL_NET_ROOM_DIRECTORY_H

#include "base/file.h"
#include "net/connection.h"

enum { ROOM_NAME_CAPACITY = 25, ROOM_LIST_MAX = 50 };

typedef struct {
    char directory[PATH_CAPACITY];
    bool is_shared; /* with other accounts; otherwise it is made when needed, and private */
} RoomDirectory;

/* Puts it in lower case. Fails unless it is some letters, digits, '-' and '_'. */
bool room_name_parse(const char *text, char room[ROOM_NAME_CAPACITY], Error *error);

/*
 * Held to start a room and to end one, so that nobody joins a room as it goes, and two who come at
 * once start only one. Returns a descriptor to close, or -1 if it is not had within `timeout`.
 */
int room_directory_lock(const RoomDirectory *room_directory, Micros timeout, Error *error);

typedef enum { CONNECT_OK, CONNECT_NO_SERVER, CONNECT_FAILED } ConnectResult;

/* Opens the wire if someone answers. Only CONNECT_FAILED sets the error. */
ConnectResult room_directory_connect(const RoomDirectory *room_directory, const char *room,
                                     Connection *connection, Error *error);

/* Both under the lock. The first returns a socket that listens, in place of any dead one; or -1. */
int room_directory_open_room(const RoomDirectory *room_directory, const char *room, Error *error);
void room_directory_remove_room(const RoomDirectory *room_directory, const char *room);

typedef struct {
    char name[ROOM_NAME_CAPACITY];
    char about[MESSAGE_TEXT_CAPACITY]; /* printable */
    int people;
} RoomInfo;

typedef struct {
    RoomInfo rooms[ROOM_LIST_MAX];
    int count;
} RoomList;

/* Those that answer at once, in the order of their names. */
void room_directory_list(const RoomDirectory *room_directory, RoomList *list);

#endif
