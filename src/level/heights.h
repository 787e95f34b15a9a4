/*
 * The heights of a level: what opening each tile has, and whether a body can step from one tile to
 * the next. Sight, light, the view, floods and collisions all ask here.
 */
#ifndef DIMHALL_LEVEL_HEIGHTS_H
#define DIMHALL_LEVEL_HEIGHTS_H

#include "level/level.h"

/* In the eighths of a tile that a Section counts. */
enum {
    HEIGHT_QUARTER = 2,
    HEIGHT_TILE = 4 * HEIGHT_QUARTER,
    HEIGHT_SKY = INT8_MAX, /* the ceiling of a tile that has no roof */
};

/* The open space between two heights, in eighths of a tile. It is empty unless `high` is higher. */
typedef struct {
    int low, high;
} Opening;

/* A line passes through a tile in its room, or over its roof. */
typedef enum { OPENING_ROOM, OPENING_ABOVE, OPENING_COUNT } OpeningKind;

typedef enum {
    STEP_BLOCKED, /* too high, or with too little room overhead */
    STEP_WALK,    /* level, or a quarter of a tile up or down */
    STEP_DROP,    /* further down, so there is no stepping back */
} Step;

/*
 * Works out Level.sections, max_top and has_sky from the tiles, after mechanisms_derive. A reader
 * whose levels are always flat need not call it.
 */
void heights_derive(Level *level);

/* False if a tile's ceiling is not above its floor, which no level may have. */
static inline bool tile_has_room(const Tile *tile)
{
    return tile->ceiling_height == CEILING_USUAL || tile->ceiling_height > tile->floor_height;
}

static inline bool level_has_heights(const Level *level)
{
    return level->sections != NULL;
}

/* The section of a tile with no wall on it. Beyond the edge, it is that of a flat level. */
static inline Section heights_section(const Level *level, TileCoord coord)
{
    if (!level_has_heights(level) || !level_contains(level, coord))
        return (Section){.floor = 0, .ceiling = HEIGHT_TILE, .top = HEIGHT_TILE};
    return level->sections[level_index(level, coord)];
}

/* The same section with a wall in it. */
static inline Section section_filled(Section section)
{
    return (Section){.floor = section.top, .ceiling = section.top, .top = section.top};
}

static inline Opening section_opening(Section section, OpeningKind kind)
{
    if (kind == OPENING_ROOM)
        return (Opening){section.floor, section.ceiling};
    return (Opening){section.ceiling == HEIGHT_SKY ? HEIGHT_SKY : section.top, HEIGHT_SKY};
}

static inline bool section_equal(Section a, Section b)
{
    return a.floor == b.floor && a.ceiling == b.ceiling && a.top == b.top;
}

/* From eighths to tiles. */
static inline Fixed height_to_fixed(int height)
{
    return height * (FIXED_ONE / HEIGHT_TILE);
}

/* The height of a tile's floor, in tiles. */
static inline Fixed heights_floor(const Level *level, TileCoord coord)
{
    return height_to_fixed(heights_section(level, coord).floor);
}

/* The part of heights_step that is not inline. */
Step heights_compare(const Level *level, TileCoord from, TileCoord to);

/* How the heights alone let a body go from one tile to its neighbour. */
static inline Step heights_step(const Level *level, TileCoord from, TileCoord to)
{
    return level_has_heights(level) ? heights_compare(level, from, to) : STEP_WALK;
}

/*
 * True if one who stands on either tile is near enough in height to touch what is on the other. A
 * niche that is too low for a body is out of reach.
 */
bool heights_are_in_reach(const Level *level, TileCoord a, TileCoord b);

/* True if a door or a secret wall can be worked from the tile beside it, even over a drop. */
static inline bool heights_let_use(const Level *level, TileCoord from, TileCoord to)
{
    return heights_step(level, from, to) != STEP_BLOCKED || heights_are_in_reach(level, from, to);
}

/* As heights_step, for a player, to whom a free lift comes and who can ride it to either end. */
Step heights_step_by_lift(const Level *level, TileCoord from, TileCoord to);

/* Puts a tile's floor at a height in eighths. `copy` is a level_copy of one with heights. */
void heights_move_floor(Level *copy, TileCoord coord, int height);

/* A secret wall slides only along a level floor, and never on to a mechanism. */
static inline bool heights_let_wall_slide(const Level *level, TileCoord from, TileCoord to)
{
    return level_tile(level, from)->floor_height == level_tile(level, to)->floor_height &&
           level_tile(level, to)->mechanism == 0;
}

/* True if there is a drop from the tile to some floor beside it. */
bool heights_is_brink(const Level *level, TileCoord coord);

#endif
