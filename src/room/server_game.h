/* A room's own copy of the game, which is the true one: its seats, bots, commands and rounds. */
#ifndef DIMHALL_ROOM_SERVER_GAME_H
#define DIMHALL_ROOM_SERVER_GAME_H

#include "base/player_name.h"
#include "campaign/run.h"
#include "game/bot/bot.h"
#include "net/message.h"

/* Bots keep a deathmatch at this many. */
enum { DEATHMATCH_MIN_PLAYERS = 4, ROUND_INTERVAL_TICKS = 7 * GAME_TICKS_PER_SECOND };

typedef enum { SITTER_NONE, SITTER_PERSON, SITTER_BOT } Sitter;

typedef struct {
    Sitter sitter;
    PlayerName name;
    Command command; /* for the next tick */
    int age;         /* of the command, in ticks */
    Bot bot;
} Seat;

/* Gets each message that every copy of the game must have, in order. */
typedef struct {
    void (*announce)(void *context, const Message *message);
    void *context;
} Herald;

typedef struct {
    const Paths *paths; /* borrowed */
    Run *run;           /* owned */
    Herald herald;
    Seat seats[GAME_MAX_PLAYERS];
    uint32_t ticks; /* since it opened */
    uint32_t round; /* when this changes, every copy needs the new state */
    int ticks_over; /* since the round ended */
} ServerGame;

/* Takes over a quest that has just begun. */
void server_game_open(ServerGame *table, const Paths *paths, Run *run, GameMode mode,
                      Herald herald);
void server_game_close(ServerGame *table);

int server_game_count(const ServerGame *table, Sitter sitter);

/* Returns the seat, or NO_SEAT if people have them all. */
int server_game_join(ServerGame *table, const char *name);

/* `how` follows the name in the news, as in "has left". */
void server_game_leave(ServerGame *table, int seat, const char *how);

void server_game_take_command(ServerGame *table, int seat, Command command);

/* It never waits for a command. */
void server_game_tick(ServerGame *table);

#endif
