/* Walks a player along a route, by a player's own commands. The map's travel and the bot use it. */
#ifndef DIMHALL_GAME_ROUTE_FOLLOWER_H
#define DIMHALL_GAME_ROUTE_FOLLOWER_H

#include "game/game.h"

typedef struct {
    Flood flood; /* from the end of the route, as of the last survey */
    Spot *route; /* with room for every cell of the level */
    int length;
    int next; /* the cell being made for */
} Pilot;

void pilot_init(Pilot *pilot, const Level *level);

/* Safe on a zeroed pilot. */
void pilot_free(Pilot *pilot);

void pilot_stop(Pilot *pilot);

static inline bool pilot_is_travelling(const Pilot *pilot)
{
    return pilot->next < pilot->length;
}

/* Finds where the player could go from the end of the route, or from here if there is none. */
void pilot_survey(Pilot *pilot, const World *world, const Player *player, bool only_seen);

/* Adds the shortest way to `goal`, unless the survey did not reach it or the route is full. */
void pilot_add(Pilot *pilot, Spot goal);

/* The command that follows the route, looking where it leads. Empty once it is done. */
Command pilot_steer(Pilot *pilot, const World *world, const Player *player);

/* As much of a turn towards a point as the keys could make in a tick. */
Angle pilot_turn_to(const Player *player, Vec point);

/* The same as pilot_steer, but looking at `point`. */
Command pilot_sidle(Pilot *pilot, const World *world, const Player *player, Vec point);

#endif
