#include "level/heights.h"

#include "base/memory.h"
#include "level/mechanisms.h"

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

/* In eighths. */
static int highest_floor(const Level *level, TileCoord coord)
{
    const int lifted = level_has_mechanism(level, coord, MECHANISM_LIFT)
                           ? level_mechanism(level, coord)->to_height
                           : 0;

    return int_max(level_tile(level, coord)->floor_height, lifted) * HEIGHT_QUARTER;
}

/* A wall that ended below the floor beside it would stop a walker unseen, or hide an exit or a
 * lever. */
static void raise_sunken_walls(Level *level)
{
    for (int i = 0; i < level->width * level->height; i++) {
        for (Compass way = EAST; way < COMPASS_COUNT && level->tiles[i].kind == TILE_WALL; way++) {
            const TileCoord beside = coord_step(level_coord(level, i), way);
            const int floor = highest_floor(level, beside);

            if (level_tile(level, beside)->kind == TILE_WALL)
                continue;
            if (level->tiles[i].exit != EXIT_NONE || level->tiles[i].mechanism != 0)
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
    for (int i = 0; i < level->mechanism_count; i++)
        is_flat &= !mechanism_moves_floor(&level->mechanisms[i]);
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
    for (int i = 0; i < level->mechanism_count; i++)
        level->max_top =
            int_max(level->max_top, highest_floor(level, level->mechanisms[i].coord) + HEIGHT_TILE);
}

/* In quarters. Water counts as level with the bank that the map gives the same height. */
static int rise_between(const Level *level, TileCoord from, TileCoord to)
{
    return level_tile(level, to)->floor_height - level_tile(level, from)->floor_height;
}

/* `rise` is in quarters. */
static Step step_between(Section here, Section there, int rise)
{
    const int headroom = int_min(here.ceiling, there.ceiling) - int_max(here.floor, there.floor);

    if (rise > MAX_STEP || headroom < BODY_HEIGHT)
        return STEP_BLOCKED;
    return rise < -MAX_STEP ? STEP_DROP : STEP_WALK;
}

Step heights_compare(const Level *level, TileCoord from, TileCoord to)
{
    return step_between(heights_section(level, from), heights_section(level, to),
                        rise_between(level, from, to));
}

/* In quarters: the height of a free lift at one of its ends, or else that of the tile's floor. */
static int floor_at_end(const Level *level, TileCoord coord, bool is_far_end)
{
    const Mechanism *lift = level_mechanism(level, coord);

    if (!mechanism_is_free_lift(lift))
        return level_tile(level, coord)->floor_height;
    return is_far_end ? lift->to_height : lift->from_height;
}

Step heights_step_by_lift(const Level *level, TileCoord from, TileCoord to)
{
    enum { PAIRS_OF_ENDS = 4 };
    Section here = heights_section(level, from);
    Section there = heights_section(level, to);
    Step best = heights_step(level, from, to);

    if (!mechanism_is_free_lift(level_mechanism(level, from)) &&
        !mechanism_is_free_lift(level_mechanism(level, to)))
        return best;
    for (int pair = 0; pair < PAIRS_OF_ENDS && best != STEP_WALK; pair++) {
        const int low = floor_at_end(level, from, pair % 2 != 0);
        const int high = floor_at_end(level, to, pair / 2 != 0);

        here.floor = (int8_t)(low * HEIGHT_QUARTER);
        there.floor = (int8_t)(high * HEIGHT_QUARTER);
        if (step_between(here, there, high - low) == STEP_WALK)
            best = STEP_WALK;
    }
    return best;
}

void heights_move_floor(Level *copy, TileCoord coord, int height)
{
    Tile *tile = &copy->tiles[level_index(copy, coord)];

    tile->floor_height = (uint8_t)(height / HEIGHT_QUARTER);
    copy->sections[level_index(copy, coord)].floor =
        (int8_t)(tile->hazard != HAZARD_NONE ? height - BANK_HEIGHT : height);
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
            heights_step_by_lift(level, coord, beside) == STEP_DROP)
            return true;
    }
    return false;
}
