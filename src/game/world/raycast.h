/*
 * The one grid caster, for the view, for light and for anything else that needs a line. A RayWalk
 * yields the boundaries that a ray crosses on the plan. The view narrows its rows by them, and the
 * rules test the height of a line against them.
 */
#ifndef DIMHALL_GAME_WORLD_RAYCAST_H
#define DIMHALL_GAME_WORLD_RAYCAST_H

#include "game/world/world.h"

typedef struct {
    Vec origin;    /* inside the level, and not inside a wall */
    Vec direction; /* not zero */
} Ray;

typedef enum {
    SURFACE_WALL,
    SURFACE_DOOR,
    SURFACE_FRAME, /* the face of a wall that borders a door's tile */
    SURFACE_STEP,  /* where one open tile meets another of a different section */
    SURFACE_GRATE, /* bars, or the leaf of a door with holes; they stop no ray */
} Surface;

typedef struct {
    Fixed length;    /* along the ray, in multiples of its direction */
    TileCoord coord; /* the tile struck, which may be one step outside the level */
    Compass face;    /* the way the struck face looks */
    Fixed along;     /* from the face's left edge as seen from in front: 0 to below FIXED_ONE */
    Surface surface;
    ArtId art;
    Section section; /* from here to the next boundary */
} Hit;

/* A ray on its way. A copy goes on by itself from the same place. */
typedef struct {
    const World *world; /* borrowed */
    Ray ray;
    TileCoord coord;
    Section section;
    int64_t next_x, next_y; /* to the next grid line on each axis, times the other's speed */
    int steps_left;         /* of boundaries between tiles */
    int inside_count;       /* of the hits within this tile that have been yielded */
} RayWalk;

RayWalk raycast_begin(const World *world, Ray ray);

/*
 * Steps on to the next wall, door, grate or change of section. The level's edge is a wall, and the
 * last hit: after it, this returns false.
 */
bool raycast_next(RayWalk *walk, Hit *hit);

/*
 * Takes a walk past the tiles that are wholly below a rising line, with no hits. The line is now at
 * `height`, and gains `rise` for each tile that it goes along either axis. The level has heights.
 */
void raycast_pass_over(RayWalk *walk, Fixed height, Fixed rise);

/* What stops a level line from the eye of one who stands at the ray's origin. It always hits. */
Hit raycast(const World *world, Ray ray);

/* True if nothing opaque lies between two spots. `from` is in the level, not in a wall. */
bool raycast_is_clear_between(const World *world, Spot from, Spot to);

/* The same between the eyes of two who stand at these positions. */
bool raycast_is_clear(const World *world, Vec from, Vec to);

#endif
