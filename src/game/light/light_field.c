#include "game/light/light_field.h"

#include "base/memory.h"
#include "game/world/raycast.h"

#include <stdlib.h>
#include <string.h>

void light_field_init(LightField *field, const World *world, int source_count)
{
    *field = (LightField){.tiles = NEW(LitTile, world->level->width * world->level->height),
                          .sources = NEW(LightSource, source_count),
                          .applied = NEW(LightSource, source_count),
                          .shining = NEW(ShiningSource, source_count),
                          .source_count = source_count,
                          .door_gaps = NEW(Fixed, world->door_count)};
}

void light_field_free(LightField *field)
{
    free(field->tiles);
    free(field->sources);
    free(field->applied);
    free(field->shining);
    free(field->door_gaps);
    *field = (LightField){0};
}

/* Up to RGB_WHOLE. It is never near 0 within the reach, so that what is lit looks it. */
static int strength_at(Vec source, Fixed reach, Vec point)
{
    enum { AT_RIM = 60 };
    const int64_t reach_squared = (int64_t)reach * reach;
    const int64_t nearness =
        RGB_WHOLE - vec_distance_squared(source, point) * RGB_WHOLE / reach_squared;

    return AT_RIM + (int)((RGB_WHOLE - AT_RIM) * nearness * nearness / RGB_WHOLE / RGB_WHOLE);
}

static TileRange range_of_source(const LightSource *source)
{
    return range_around(source->coord, fixed_floor(source->reach));
}

static TileRange range_of_level(const Level *level)
{
    return (TileRange){.high = {level->width - 1, level->height - 1}};
}

/* Empty, with `low` past `high`, if they do not overlap. */
static TileRange overlap(TileRange a, TileRange b)
{
    return (TileRange){.low = {int_max(a.low.x, b.low.x), int_max(a.low.y, b.low.y)},
                       .high = {int_min(a.high.x, b.high.x), int_min(a.high.y, b.high.y)}};
}

static bool is_solid(const World *world, TileCoord coord)
{
    const TileStateKind kind = world_tile_state(world, coord).kind;

    return kind == TILE_STATE_WALL || kind == TILE_STATE_SECRET || kind == TILE_STATE_SLIDING;
}

static bool shines_on(const World *world, TileCoord source, TileCoord coord)
{
    const Door *door = world_door(world, source);

    if (!is_solid(world, source) && door == NULL)
        return raycast_is_clear(world, coord_centre(source), coord_centre(coord));
    for (Compass face = EAST; face < COMPASS_COUNT; face++) {
        const TileCoord front = coord_step(source, face);

        if (!is_solid(world, front) &&
            raycast_is_clear(world, coord_centre(front), coord_centre(coord)))
            return true;
    }
    return false;
}

static void add_source(LightField *field, const World *world, const LightSource *source,
                       TileRange within)
{
    const TileRange range = overlap(range_of_source(source), within);
    const Vec middle = coord_centre(source->coord);

    for (int y = range.low.y; y <= range.high.y; y++) {
        for (int x = range.low.x; x <= range.high.x; x++) {
            const TileCoord coord = {x, y};
            LitTile *tile = &field->tiles[level_index(world->level, coord)];

            if (!vec_is_within(middle, coord_centre(coord), source->reach) ||
                is_solid(world, coord) || !shines_on(world, source->coord, coord))
                continue;

            const int strength = strength_at(middle, source->reach, coord_centre(coord));
            const Rgb colour = rgb_scale(source->colour, strength / LIGHT_HEADROOM);

            /* However dim its colour, a source lights what it reaches. */
            tile->colour = rgb_add(tile->colour, colour != RGB_BLACK ? colour : rgb_grey(1));
            tile->seats |= source->seats;
        }
    }
}

/* A hall may hold thousands of flames, so they give one even light, and are not sources. */
static void add_glow(LightField *field, const World *world, TileCoord flame, TileRange within)
{
    static const Fixed reach = FLAME_GLOW_TILES * FIXED_ONE + FIXED_HALF;
    const TileRange range = overlap(range_around(flame, FLAME_GLOW_TILES), within);

    for (int y = range.low.y; y <= range.high.y; y++) {
        for (int x = range.low.x; x <= range.high.x; x++) {
            const TileCoord coord = {x, y};
            LitTile *tile = &field->tiles[level_index(world->level, coord)];

            if (tile->is_fire_lit ||
                !vec_is_within(coord_centre(flame), coord_centre(coord), reach) ||
                !(world_is_burning(world, coord) ||
                  (!is_solid(world, coord) && shines_on(world, flame, coord))))
                continue;
            tile->is_fire_lit = true;
            tile->colour =
                rgb_add(tile->colour, rgb_scale(FIRE_COLOUR, RGB_WHOLE / LIGHT_HEADROOM));
        }
    }
}

static void add_fire(LightField *field, const World *world, TileRange within)
{
    for (int y = within.low.y - FLAME_GLOW_TILES; y <= within.high.y + FLAME_GLOW_TILES; y++) {
        for (int x = within.low.x - FLAME_GLOW_TILES; x <= within.high.x + FLAME_GLOW_TILES; x++) {
            if (world_is_burning(world, (TileCoord){x, y}))
                add_glow(field, world, (TileCoord){x, y}, within);
        }
    }
}

static void refresh(LightField *field, const World *world, TileRange wanted)
{
    const TileRange range = overlap(wanted, range_of_level(world->level));
    const size_t row_bytes = (size_t)(range.high.x - range.low.x + 1) * sizeof(LitTile);

    for (int y = range.low.y; y <= range.high.y; y++)
        memset(&field->tiles[level_index(world->level, (TileCoord){range.low.x, y})], 0, row_bytes);
    for (int i = 0; i < field->shining_count; i++) {
        if (ranges_meet(field->shining[i].range, range))
            add_source(field, world, &field->sources[field->shining[i].index], range);
    }
    if (world->flame_count > 0)
        add_fire(field, world, range);
}

/* A shadow ends where the light that casts it does. */
static void refresh_shadow_of(LightField *field, const World *world, TileCoord obstacle)
{
    int radius = world->flame_count > 0 ? FLAME_GLOW_TILES + 1 : 0;

    for (int i = 0; i < field->shining_count; i++) {
        const LightSource *source = &field->sources[field->shining[i].index];
        const Fixed gap =
            vec_chebyshev_distance(coord_centre(source->coord), coord_centre(obstacle));

        if (gap < source->reach + 2 * FIXED_ONE)
            radius = int_max(radius, fixed_floor(source->reach) + 2);
    }
    if (radius > 0)
        refresh(field, world, range_around(obstacle, radius));
}

static bool source_equal(const LightSource *a, const LightSource *b)
{
    return a->reach == b->reach && coord_equal(a->coord, b->coord) && a->colour == b->colour &&
           a->seats == b->seats;
}

static void apply_source(LightField *field, const World *world, int index)
{
    const LightSource *source = &field->sources[index];
    const LightSource *old = &field->applied[index];
    const TileRange before = range_of_source(old);
    const TileRange after = range_of_source(source);
    const Fixed moved =
        vec_chebyshev_distance(coord_centre(old->coord), coord_centre(source->coord));

    /* Most changes are a step or a spread, and one pass over both ranges is half the work. */
    if (old->reach > 0 && source->reach > 0 && moved <= FIXED_ONE) {
        refresh(field, world, range_of_both(before, after));
    } else {
        if (old->reach > 0)
            refresh(field, world, before);
        if (source->reach > 0)
            refresh(field, world, after);
    }
    field->applied[index] = *source;
}

/* Most sources give no light, and every refresh looks through those that do. */
static void list_shining(LightField *field)
{
    field->shining_count = 0;
    for (int i = 0; i < field->source_count; i++) {
        if (field->sources[i].reach > 0)
            field->shining[field->shining_count++] =
                (ShiningSource){range_of_source(&field->sources[i]), i};
    }
}

void light_field_update(LightField *field, const World *world)
{
    list_shining(field);
    for (int i = 0; i < field->source_count; i++) {
        if (!source_equal(&field->sources[i], &field->applied[i]))
            apply_source(field, world, i);
    }
    for (int i = 0; i < world->door_count; i++) {
        if (field->door_gaps[i] != world->doors[i].gap &&
            !level_tile(world->level, world->doors[i].coord)->is_see_through)
            refresh_shadow_of(field, world, world->doors[i].coord);
        field->door_gaps[i] = world->doors[i].gap;
    }
    for (int i = 0; i < world->change_count; i++)
        refresh(field, world, world->changes[i]);
    if (field->sliding.tiles_left > 0 || world->sliding.tiles_left > 0) {
        refresh_shadow_of(field, world, world->sliding.from);
        refresh_shadow_of(field, world, coord_step(world->sliding.from, world->sliding.heading));
    }
    field->sliding = world->sliding;
}

void light_field_rebuild(LightField *field, const World *world)
{
    list_shining(field);
    refresh(field, world, range_of_level(world->level));
    for (int i = 0; i < field->source_count; i++)
        field->applied[i] = field->sources[i];
    for (int i = 0; i < world->door_count; i++)
        field->door_gaps[i] = world->doors[i].gap;
    field->sliding = world->sliding;
}
