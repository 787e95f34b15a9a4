/* A room's server: checks and rate-limits what clients send, and broadcasts. Time is passed in. */
#ifndef DIMHALL_ROOM_SERVER_H
#define DIMHALL_ROOM_SERVER_H

#include "net/connection.h"
#include "net/message.h"
#include "room/server_game.h"
#include <sys/types.h>

/* There are more slots than seats, for those that only ask about the room or will be refused. */
enum { SERVER_MAX_WATCHERS = 32, SERVER_MAX_PEERS = 2 * GAME_MAX_PLAYERS + SERVER_MAX_WATCHERS };

enum { CHAT_QUEUE_LINES = 16 };

/* Spaces out one player's lines of chat, so that a burst cannot bury the others' view. */
typedef struct {
    char lines[CHAT_QUEUE_LINES][MESSAGE_TEXT_CAPACITY];
    int first, count;
    Micros busy_until; /* each line that goes out pushes this on */
} ChatQueue;

/* The server's end of one connection. The slot is free while the connection is closed. */
typedef struct {
    Connection connection;
    int seat;           /* NO_SEAT until its MESSAGE_HELLO */
    int watched_seat;   /* NO_SEAT until its MESSAGE_WATCH */
    pid_t state_sender; /* the fork that is writing the state to its socket; or 0 */
    ChatQueue chat;
    bool needs_state;         /* broadcasts skip it until it has been sent the whole state */
    size_t max_backlog_bytes; /* with more than this queued, it needs the state again */
    Micros last_message_at;
    Micros busy_until; /* each message pushes this on, so a flood takes it far ahead of the clock */
} Peer;

/* It points into itself, so it must not be moved. */
typedef struct {
    ServerGame game;
    Peer peers[SERVER_MAX_PEERS];
    uint32_t round;     /* that the peers have been told of */
    uint32_t closed_to; /* as in MESSAGE_DOORS */
} Server;

/* Takes ownership of a run that has just begun, and borrows `paths`. `mode` is a shared one. */
void server_open(Server *server, const Paths *paths, Run *run, GameMode mode);

/* Closes every connection, and frees the run. */
void server_close(Server *server);

/* Takes ownership of a connected socket. With no slot free, it says so and closes it. */
void server_accept(Server *server, int fd, Micros now);

/*
 * Handles every message that has come, runs `ticks` ticks if a human is playing, and sends what the
 * sockets will take.
 */
void server_update(Server *server, int ticks, Micros now);

/* True if no connection is open, but for those of watchers. */
bool server_is_empty(const Server *server);

#endif
