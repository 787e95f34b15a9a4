/* A room's connections: who may say what and how often, and who is sent what. Time is passed in. */
#ifndef DIMHALL_ROOM_SERVER_H
#define DIMHALL_ROOM_SERVER_H

#include "net/connection.h"
#include "room/server_game.h"

/* Besides the players, some who are only asking or are about to be turned away. */
enum { ROOM_MAX_CALLERS = 2 * GAME_MAX_PLAYERS };

typedef struct {
    Connection connection;
    int seat;         /* NO_SEAT until it has said hello */
    bool needs_state; /* and until it is sent that, it is sent nothing */
    size_t allowance; /* of backlog */
    Micros heard_at;
    Micros busy_until; /* each message pushes this on, so a flood takes it far ahead of the clock */
} Caller;

/* It points into itself, so it must not be moved. */
typedef struct {
    ServerGame table;
    Caller callers[ROOM_MAX_CALLERS];
    uint32_t round; /* that the callers have */
} Server;

/* Takes over a quest that has just begun. */
void server_open(Server *room, const Paths *paths, Run *run, GameMode mode);
void server_close(Server *room);

/* Takes over a connected socket. */
void server_accept(Server *room, int fd, Micros now);

/* Deals with all that has come, runs `ticks` ticks, and sends what the sockets will take. */
void server_update(Server *room, int ticks, Micros now);

bool server_is_empty(const Server *room);

#endif
