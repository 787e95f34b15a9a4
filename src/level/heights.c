#include "level/heights.h"

#include "base/memory.h"

#include <stdlib.h>

/* In quarters of a tile. */
enum { MAX_STEP = 1, MAX_REACH = 2 };

/* In eighths of a tile. */
enum { BODY_HEIGHT = 3 * HEIGHT_QUARTER, BANK_HEIGHT = 1 };

static bool has_sky(const Tile *tile)
{
    return tile->ceiling_height == CEILING_SKY && tile->kind != TILE_WALL &&
           tile->kind != TILE_DOOR;
}

/* A door needs a lintel to hang from, so it has the usual ceiling even where the map says sky. */
static Section section_of(const Tile *tile)
{
    const int floor = tile->floor_height * HEIGHT_QUARTER;
    const bool is_stated =
        tile->ceiling_height != CEILING_USUAL && tile->ceiling_height != CEILING_SKY;
    const int ceiling = is_stated ? tile->ceiling_height * HEIGHT_QUARTER : floor + HEIGHT_TILE;
    const bool has_roof = tile->kind != TILE_WALL && !has_sky(tile);

    return (Section){.floor = (int8_t)(tile->hazard != HAZARD_NONE ? floor - BANK_HEIGHT : floor),
                     .ceiling = (int8_t)(has_sky(tile) ? HEIGHT_SKY : ceiling),
                     .top = (int8_t)(has_roof ? ceiling + HEIGHT_QUARTER : ceiling)};
}

static void raise_top(Section *section, int top)
{
    section->top = (int8_t)int_max(section->top, top);
}

/* Walls and roofs reach the roof of every room beside them, so that none is open to the night. */
static void close_rooms(Level *level)
{
    for (int i = 0; i < level->width * level->height; i++) {
        const Tile *tile = &level->tiles[i];

        if (tile->kind == TILE_WALL || has_sky(tile))
            continue;
        for (int heading = 0; heading < HEADING_COUNT; heading++) {
            const TileCoord beside = coord_ahead(level_coord(level, i), heading);

            if (level_contains(level, beside) && !has_sky(level_tile(level, beside)))
                raise_top(&level->sections[level_index(level, beside)], section_of(tile).top);
        }
    }
}

/* A wall that ended below the floor beside it would stop a walker unseen, or hide an exit. */
static void raise_sunken_walls(Level *level)
{
    for (int i = 0; i < level->width * level->height; i++) {
        for (Compass way = EAST; way < COMPASS_COUNT && level->tiles[i].kind == TILE_WALL; way++) {
            const Tile *beside = level_tile(level, coord_step(level_coord(level, i), way));
            const int floor = beside->floor_height * HEIGHT_QUARTER;

            if (beside->kind == TILE_WALL)
                continue;
            if (level->tiles[i].exit != EXIT_NONE)
                raise_top(&level->sections[i], floor + HEIGHT_TILE);
            else if (level->sections[i].top <= floor)
                raise_top(&level->sections[i], floor + HEIGHT_TILE / 2);
        }
    }
}

/* The top of the wall at which a row of roofed tiles ends; HEIGHT_SKY if it ends at none. */
static int top_at_end(const Level *level, TileCoord coord, Compass way)
{
    enum { MAX_SPAN_TILES = 32 };

    for (int i = 0; i < MAX_SPAN_TILES; i++) {
        coord = coord_step(coord, way);
        if (!level_contains(level, coord) || has_sky(level_tile(level, coord)))
            break;
        if (level_tile(level, coord)->kind == TILE_WALL)
            return heights_section(level, coord).top;
    }
    return HEIGHT_SKY;
}

/* A map cannot say how high the wall stands over a doorway, so it carries on the lower beside it.
 */
static void bridge_doorways(Level *level)
{
    for (int i = 0; i < level->width * level->height; i++) {
        const TileCoord coord = level_coord(level, i);

        if (level->tiles[i].kind == TILE_WALL || has_sky(&level->tiles[i]))
            continue;
        for (Compass way = EAST; way < COMPASS_COUNT; way++) {
            if (!has_sky(level_tile(level, coord_step(coord, way))))
                continue;

            const Compass along = compass_nearest(compass_angle(way) + ANGLE_QUARTER);
            const int top = int_min(top_at_end(level, coord, along),
                                    top_at_end(level, coord, compass_opposite(along)));
            if (top != HEIGHT_SKY)
                raise_top(&level->sections[i], top);
        }
    }
}

void heights_derive(Level *level)
{
    const int area = level->width * level->height;
    bool is_flat = true;

    for (int i = 0; i < area && is_flat; i++)
        is_flat =
            level->tiles[i].floor_height == 0 && level->tiles[i].ceiling_height == CEILING_USUAL;
    if (is_flat)
        return;
    level->sections = NEW(Section, area);
    for (int i = 0; i < area; i++) {
        level->sections[i] = section_of(&level->tiles[i]);
        level->has_sky |= has_sky(&level->tiles[i]);
    }
    close_rooms(level);
    raise_sunken_walls(level);
    bridge_doorways(level);
    for (int i = 0; i < area; i++)
        level->max_top = int_max(level->max_top, level->sections[i].top);
}

/* In quarters. Water counts as level with the bank that the map gives the same height. */
static int rise_between(const Level *level, TileCoord from, TileCoord to)
{
    return level_tile(level, to)->floor_height - level_tile(level, from)->floor_height;
}

Step heights_compare(const Level *level, TileCoord from, TileCoord to)
{
    const Section here = heights_section(level, from);
    const Section there = heights_section(level, to);
    const int rise = rise_between(level, from, to);
    const int headroom = int_min(here.ceiling, there.ceiling) - int_max(here.floor, there.floor);

    if (rise > MAX_STEP || headroom < BODY_HEIGHT)
        return STEP_BLOCKED;
    return rise < -MAX_STEP ? STEP_DROP : STEP_WALK;
}

static bool holds_body(const Level *level, TileCoord coord)
{
    const Section section = heights_section(level, coord);

    return section.ceiling - section.floor >= BODY_HEIGHT;
}

bool heights_are_in_reach(const Level *level, TileCoord a, TileCoord b)
{
    return !level_has_heights(level) || (abs(rise_between(level, a, b)) <= MAX_REACH &&
                                         holds_body(level, a) && holds_body(level, b));
}

bool heights_is_brink(const Level *level, TileCoord coord)
{
    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        const TileCoord beside = coord_step(coord, way);

        if (level_tile(level, beside)->kind == TILE_FLOOR &&
            heights_step(level, coord, beside) == STEP_DROP)
            return true;
    }
    return false;
}
