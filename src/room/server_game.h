/* A room's own copy of the game, which is the true one: its seats, bots, commands and rounds. */
#ifndef DIMHALL_ROOM_SERVER_GAME_H
#define DIMHALL_ROOM_SERVER_GAME_H

#include "campaign/run.h"
#include "base/player_name.h"
#include "game/bot/bot.h"
#include "net/message.h"

/* Bots keep a deathmatch at this many. */
enum { TABLE_LEAST_FIGHTERS = 4, TABLE_INTERVAL_TICKS = 7 * GAME_TICKS_PER_SECOND };

typedef enum { SITTER_NONE, SITTER_PERSON, SITTER_BOT } Sitter;

typedef struct {
    Sitter sitter;
    Name name;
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
    Quest *quest;       /* owned */
    Herald herald;
    Seat seats[GAME_MOST_PLAYERS];
    uint32_t ticks; /* since it opened */
    uint32_t round; /* when this changes, every copy needs the new state */
    int ticks_over; /* since the round ended */
} GameTable;

/* Takes over a quest that has just begun. */
void table_open(GameTable *table, const Paths *paths, Quest *quest, GameMode mode, Herald herald);
void table_close(GameTable *table);

int table_count(const GameTable *table, Sitter sitter);

/* Returns the seat, or NO_SEAT if people have them all. */
int table_sit(GameTable *table, const char *name);

/* `how` follows the name in the news, as in "has left". */
void table_rise(GameTable *table, int seat, const char *how);

void table_take_command(GameTable *table, int seat, Command command);

/* It never waits for a command. */
void table_tick(GameTable *table);

#endif
