/* The end of a journey: a turn to what it was for, or away from a wall, and a lamp's lighting. */
#ifndef DIMHALL_SESSION_ARRIVAL_H
#define DIMHALL_SESSION_ARRIVAL_H

#include "game/game.h"

typedef enum {
    ARRIVE_FACING_OPEN, /* it turns only if a wall is close ahead */
    ARRIVE_FACING_TILE,
    ARRIVE_LIGHTING_LAMP,
} ArrivalKind;

/* Zeroed, it faces the open and has not begun. */
typedef struct {
    ArrivalKind kind;
    TileCoord tile; /* with ARRIVE_FACING_TILE */
    int lamp;       /* with ARRIVE_LIGHTING_LAMP */
    bool is_under_way;
    int64_t turn_left; /* counted down, since a room shows a turn only some ticks later */
} Arrival;

/* True once the lamp has caught from afar, so that to walk on would only fill the view with it. */
bool arrival_is_early(const Arrival *arrival, const Game *game, const Player *player);

void arrival_begin(Arrival *arrival, const Game *game, const Player *player);

/* The next command of one that is under way. */
Command arrival_tick(Arrival *arrival, const Game *game, const Player *player, Angle max_turn);

#endif
