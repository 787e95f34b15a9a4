/* A directory of Unix sockets, one for each room. Its permissions say who may come. */
#ifndef DIMHALL_NET_ROOM_DIRECTORY_H
#define DIMHALL_NET_ROOM_DIRECTORY_H

#include "base/file.h"
#include "net/connection.h"

enum { ROOM_NAME_CAPACITY = 25, VENUE_MOST_LISTED = 50 };

typedef struct {
    char directory[PATH_CAPACITY];
    bool is_shared; /* with other accounts; otherwise it is made when needed, and private */
} Venue;

/* Puts it in lower case. Fails unless it is some letters, digits, '-' and '_'. */
bool venue_parse_room(const char *text, char room[ROOM_NAME_CAPACITY], Error *error);

/*
 * Held to start a room and to end one, so that nobody joins a room as it goes, and two who come at
 * once start only one. Returns a descriptor to close, or -1 if it is not had within `patience`.
 */
int venue_lock(const Venue *venue, Micros patience, Error *error);

typedef enum { KNOCK_ANSWERED, KNOCK_NOBODY, KNOCK_FAILED } Knock;

/* Opens the wire if someone answers. Only KNOCK_FAILED sets the error. */
Knock venue_knock(const Venue *venue, const char *room, Wire *wire, Error *error);

/* Both under the lock. The first returns a socket that listens, in place of any dead one; or -1. */
int venue_open_room(const Venue *venue, const char *room, Error *error);
void venue_remove_room(const Venue *venue, const char *room);

typedef struct {
    char name[ROOM_NAME_CAPACITY];
    char about[MESSAGE_TEXT_CAPACITY]; /* printable */
    int people;
} RoomInfo;

typedef struct {
    RoomInfo rooms[VENUE_MOST_LISTED];
    int count;
} RoomList;

/* Those that answer at once, in the order of their names. */
void venue_list(const Venue *venue, RoomList *list);

#endif
