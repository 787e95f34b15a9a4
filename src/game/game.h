/* The rules. Integers only, and no clock: the same commands always give the same game. */
#ifndef DIMHALL_GAME_GAME_H
#define DIMHALL_GAME_GAME_H

#include "game/world.h"

enum { GAME_TICKS_PER_SECOND = 50, GAME_MOST_PLAYERS = 8, FLARE_TICKS = 10 };

#define GAME_TICK (SECOND / GAME_TICKS_PER_SECOND)

/* What one player wants during one tick. */
typedef struct {
    int8_t forward; /* -1, 0 or 1 */
    int8_t strafe;  /* 1 is to the right */
    Angle turn;     /* clockwise on the map; wraps for the other way */
    bool run, fire, use;
} Command;

typedef struct {
    Vec position;
    Angle facing;
    Angle stride; /* the phase of the walk, which swings the lantern */
    int flare;    /* ticks until the lantern's flare has died down */
} Player;

typedef struct {
    World world;
    Player players[GAME_MOST_PLAYERS];
    int player_count;
    uint32_t revision; /* changes whenever something that can be seen does */
} Game;

/* One player, at the level's start. The level must outlive the game. */
void game_init(Game *game, const Level *level);
void game_free(Game *game);

/* Advances by GAME_TICK, given one command per player. */
void game_tick(Game *game, const Command commands[]);

/* True if a tick with empty commands would change nothing, so that the loop may sleep. */
bool game_is_at_rest(const Game *game);

#endif
