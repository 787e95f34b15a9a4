/* Finds and digs the ways between rooms, and hangs their doors. */
#ifndef DIMHALL_GENERATOR_CORRIDORS_H
#define DIMHALL_GENERATOR_CORRIDORS_H

#include "generator/floor_draft.h"

enum { CORRIDOR_MAX_LENGTH = 11 }; /* tiles */

typedef struct {
    Doorway from, to;
    TileCoord tiles[CORRIDOR_MAX_LENGTH]; /* those between the doorways, in order */
    int length;                           /* 0 if the doorways touch */
} Corridor;

/*
 * Finds the shortest way through rock that has at most two bends and touches no other corridor.
 * False if there is none, or if either doorway is in use.
 */
bool corridor_find(const FloorDraft *draft, Doorway from, Doorway to, Corridor *corridor);

/* As corridor_find, between any doorways of two rooms that are on the draft. */
bool corridor_find_between(const FloorDraft *draft, const PlacedRoom *from, const PlacedRoom *to,
                           Corridor *corridor);

/* How a corridor gets from the height of one doorway to that of the other. */
typedef enum { SLOPE_STAIRS, SLOPE_LIFT, SLOPE_DROP } Slope;

enum { CORRIDOR_MIN_LIFT_LENGTH = 3 };

/* Stairs climb a quarter at each step, a lift needs a landing at each end, and a drop one tile. */
bool corridor_allows(const Corridor *corridor, Slope slope);

/* Leaves both ends open. The corridor must allow the slope. */
void corridor_dig(FloorDraft *draft, const Corridor *corridor, Slope slope);

/* Makes a doorway into floor of its own height. */
void corridor_open(FloorDraft *draft, Doorway doorway);

/* A locked door also gets its guide, inside the doorway's room. */
void corridor_hang_door(FloorDraft *draft, Doorway doorway, LockKind lock);

#endif
