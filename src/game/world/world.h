/* The level as it stands now: which doors are open, and where the secret walls have gone. */
#ifndef DIMHALL_GAME_WORLD_WORLD_H
#define DIMHALL_GAME_WORLD_WORLD_H

#include "level/level.h"

#include <assert.h>

typedef enum {
    TILE_STATE_OPEN,
    TILE_STATE_PROP, /* blocks walking but not rays */
    TILE_STATE_WALL,
    TILE_STATE_SECRET,
    TILE_STATE_DOOR,
    TILE_STATE_SLIDING, /* one of the two tiles that the moving secret wall overlaps */
    TILE_STATE_KIND_COUNT,
} TileStateKind;

typedef struct {
    uint8_t kind; /* a TileStateKind */
    bool seen;    /* by a player, so the automap shows it */
    bool claimed; /* as the goal of a living enemy */
    ArtId art;
    uint16_t door; /* an index into World.doors */
} TileState;

typedef enum { DOOR_SHUT, DOOR_OPENING, DOOR_OPEN, DOOR_CLOSING } DoorState;

typedef struct {
    TileCoord coord;
    Compass slide_direction; /* EAST or SOUTH: the leaf lies along that axis, in the middle of its
                                tile */
    LockKind lock;           /* LOCK_NONE once it has been opened */
    DoorState state;
    Fixed gap; /* 0 when shut, FIXED_ONE when open */
    int ticks_left_open;
} Door;

/* One secret wall moves at a time. */
typedef struct {
    int tiles_left; /* 0 when none is moving */
    TileCoord from;
    Compass heading;
    Fixed progress; /* towards the next tile */
} SlidingWall;

typedef struct {
    const Level *level; /* borrowed */
    TileState *tile_states;
    Door *doors;
    int door_count;
    SlidingWall sliding;
    int seen_count; /* of tiles that have been seen */
} World;

/* An axis-aligned box, by its north-west and south-east corners. */
typedef struct {
    Vec low, high;
} Box;

/* Every door is shut and nothing is seen. The level must outlive the world. */
void world_init(World *world, const Level *level);

/* Safe on a zeroed world. */
void world_free(World *world);

/* Everything beyond the edge is wall. */
static inline TileState world_tile_state(const World *world, TileCoord coord)
{
    if (!level_contains(world->level, coord))
        return (TileState){.kind = TILE_STATE_WALL, .art = world->level->outside.wall};
    return world->tile_states[level_index(world->level, coord)];
}

/* A tile's state, for changing it. The level must contain the tile. */
static inline TileState *world_tile_state_at(World *world, TileCoord coord)
{
    assert(level_contains(world->level, coord));
    return &world->tile_states[level_index(world->level, coord)];
}

/* The door on a tile, or NULL if it has none. */
static inline Door *world_door(const World *world, TileCoord coord)
{
    const TileState state = world_tile_state(world, coord);

    return state.kind == TILE_STATE_DOOR ? &world->doors[state.door] : NULL;
}

static inline Hazard world_hazard(const World *world, TileCoord coord)
{
    return (Hazard)level_tile(world->level, coord)->hazard;
}

/* Puts a tile on the map. It may lie outside the level. */
void world_mark_seen(World *world, TileCoord coord);

/* True for open floor that is not lava, and for a door that these keys would open. */
bool world_can_pass(const World *world, TileCoord coord, KeyRing keys);

/* Fills in the box of what blocks walking on a tile. False if nothing does. */
bool world_obstacle(const World *world, TileCoord coord, Box *box);

Box box_around(Vec centre, Fixed half_width);
Box box_of_tile(TileCoord coord);

/* Boxes that only touch do not overlap. */
bool box_overlaps(Box a, Box b);

#endif
