/* The one grid caster, for the view, for light and for anything else that needs a line. */
#ifndef DIMHALL_GAME_WORLD_RAYCAST_H
#define DIMHALL_GAME_WORLD_RAYCAST_H

#include "game/world/world.h"

typedef struct {
    Vec origin;    /* inside the level, and not inside a wall */
    Vec direction; /* not zero */
} Ray;

/* A frame is the face of a wall that borders a door's tile. */
typedef enum { SURFACE_WALL, SURFACE_DOOR, SURFACE_FRAME } Surface;

typedef struct {
    Fixed length;    /* along the ray, in multiples of its direction */
    TileCoord coord; /* the tile struck, which may be one step outside the level */
    Compass face;    /* the way the struck face looks */
    Fixed along;     /* from the face's left edge as seen from in front: 0 to below FIXED_ONE */
    Surface surface;
    ArtId art;
} Hit;

/* Steps from tile boundary to tile boundary. Always hits, because the outside is solid. */
Hit raycast(const World *world, Ray ray);

/* True if nothing opaque lies between two points. `from` is in the level, not in a wall. */
bool raycast_is_clear(const World *world, Vec from, Vec to);

#endif
