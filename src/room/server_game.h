/* The server's authoritative copy of a room's game: its seats, bots, commands and rounds. */
#ifndef DIMHALL_ROOM_SERVER_GAME_H
#define DIMHALL_ROOM_SERVER_GAME_H

#include "base/player_name.h"
#include "campaign/run.h"
#include "game/bot/bot.h"
#include "net/message.h"

enum {
    ROUND_INTERVAL_TICKS = 7 * GAME_TICKS_PER_SECOND, /* from the end of a round to the next */
};

typedef enum { OCCUPANT_NONE, OCCUPANT_HUMAN, OCCUPANT_BOT } Occupant;

typedef struct {
    Occupant occupant;
    PlayerName name;
    Command command;       /* for the next tick */
    int command_age_ticks; /* since the last command came */
    Bot bot;               /* owned; zeroed unless the occupant is a bot */
} Seat;

/* Gets each message that every copy of the game must have, in order. */
typedef struct {
    void (*send)(void *context, const Message *message);
    void *context;
} BroadcastSink;

typedef struct {
    const Paths *paths; /* borrowed */
    Run *run;           /* owned */
    BroadcastSink sink;
    Seat seats[GAME_MAX_PLAYERS];
    uint32_t ticks;      /* since it opened */
    uint32_t round;      /* when this changes, every copy needs the new state */
    int ticks_since_end; /* since the round ended */
} ServerGame;

/* Takes ownership of a run that has just begun, and borrows `paths`. `mode` is a shared one. */
void server_game_open(ServerGame *server_game, const Paths *paths, Run *run, GameMode mode,
                      BroadcastSink sink);
void server_game_close(ServerGame *server_game);

/* How many seats have this kind of occupant. */
int server_game_count(const ServerGame *server_game, Occupant occupant);

/* Seats a human, under a name made unique. Returns the seat, or NO_SEAT if humans have them all. */
int server_game_join(ServerGame *server_game, const char *name);

/* Frees a human's seat. The other players see `how` after the name, as in "has left". */
void server_game_leave(ServerGame *server_game, int seat, const char *how);

/* Sets a human's command for the next tick. Several that come within one tick are merged. */
void server_game_set_command(ServerGame *server_game, int seat, Command command);

/* Runs and broadcasts one tick, with the commands that have come, and starts a round when due. */
void server_game_tick(ServerGame *server_game);

#endif
