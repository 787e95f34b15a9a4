/*
 * The light on each tile, from sources that walls and doors shade. Only the tiles round a source or
 * door that has changed are worked out again, and the result does not depend on what came before.
 */
#ifndef DIMHALL_GAME_LIGHT_LIGHT_FIELD_H
#define DIMHALL_GAME_LIGHT_LIGHT_FIELD_H

#include "game/world/world.h"

typedef struct {
    TileCoord coord; /* on a wall, it shines from each open face */
    Fixed reach;     /* in tiles; 0 if it gives no light */
    Rgb colour;
    uint8_t seats; /* bit n is set for a lamp that seat n lit */
} LightSource;

/* A tile's colour is this much dimmer than its sources, so that their sum keeps its hue. */
enum { LIGHT_HEADROOM = 3 };

enum { FIRE_COLOUR = 0xE07030 };

typedef struct {
    Rgb colour;    /* at the middle of the tile; black if it is dark */
    uint8_t seats; /* of all the sources that reach it */
    bool is_fire_lit;
} LitTile;

typedef struct {
    TileRange range; /* that it may light */
    int index;       /* into the sources */
} ShiningSource;

/* Owns its arrays. */
typedef struct {
    LitTile *tiles;         /* by level_index */
    LightSource *sources;   /* the caller changes these, and then calls light_field_update */
    LightSource *applied;   /* the sources as `tiles` has them */
    ShiningSource *shining; /* those of `sources` that gave light at the last update */
    int source_count, shining_count;
    Fixed *door_gaps; /* as `tiles` has them */
    SlidingWall sliding;
} LightField;

/* Every source begins without light. */
void light_field_init(LightField *field, const World *world, int source_count);

/* Safe on a zeroed field. */
void light_field_free(LightField *field);

/* Brings the tiles into step with the sources, the doors, the sliding wall and World.changes. */
void light_field_update(LightField *field, const World *world);

/* Works out every tile afresh, for a world that has been changed in any other way. */
void light_field_rebuild(LightField *field, const World *world);

/* Dark outside the level. */
static inline LitTile light_field_tile(const LightField *field, const Level *level, TileCoord coord)
{
    return level_contains(level, coord) ? field->tiles[level_index(level, coord)] : (LitTile){0};
}

#endif
