/* A room's connections: who may say what and how often, and who is sent what. Time is passed in. */
#ifndef DIMHALL_ROOM_SERVER_H
#define DIMHALL_ROOM_SERVER_H

#include "room/server_game.h"
#include "net/connection.h"

/* Besides the players, some who are only asking or are about to be turned away. */
enum { ROOM_MOST_CALLERS = 2 * GAME_MOST_PLAYERS };

typedef struct {
    Wire wire;
    int seat;         /* NO_SEAT until it has said hello */
    bool needs_state; /* and until it is sent that, it is sent nothing */
    size_t allowance; /* of backlog */
    Micros heard_at;
    Micros busy_until; /* each message pushes this on, so a flood takes it far ahead of the clock */
} Caller;

/* It points into itself, so it must not be moved. */
typedef struct {
    GameTable table;
    Caller callers[ROOM_MOST_CALLERS];
    uint32_t round; /* that the callers have */
} Room;

/* Takes over a quest that has just begun. */
void room_open(Room *room, const Paths *paths, Quest *quest, GameMode mode);
void room_close(Room *room);

/* Takes over a connected socket. */
void room_admit(Room *room, int fd, Micros now);

/* Deals with all that has come, runs `ticks` ticks, and sends what the sockets will take. */
void room_update(Room *room, int ticks, Micros now);

bool room_is_empty(const Room *room);

#endif
