#include "render/light/lightmap.h"

#include "base/memory.h"
#include "game/world/raycast.h"

#include <math.h>
#include <stdlib.h>

enum { REACH_TILES = 3 }; /* the reach of a lamp */

/* Keeps samples and wall lights off the surfaces that they lie against. */
static const Fixed margin = FIXED_ONE / 64;

static TileLight *tile_light_for(Lightmap *lightmap, TileCoord coord)
{
    int *index = &lightmap->index_of_tile[level_index(lightmap->level, coord)];

    if (*index == 0) {
        lightmap->tile_lights =
            memory_grow(lightmap->tile_lights, lightmap->tile_light_count, sizeof(TileLight));
        *index = lightmap->tile_light_count++;
        lightmap->tile_lights[*index] = (TileLight){0};
    }
    return &lightmap->tile_lights[*index];
}

/* A lamp's strength, from 0 to RGB_WHOLE: a bright core, and a tail that ends smoothly. */
static int strength_between(Vec source, Vec position)
{
    static const float peak = 0.55F;
    const float distance =
        hypotf(fixed_to_float(position.x - source.x), fixed_to_float(position.y - source.y));
    const float nearness = fmaxf(0, 1 - distance / REACH_TILES);

    return (int)(peak * RGB_WHOLE * nearness * nearness * (2 - nearness));
}

static Fixed sample_offset(int step)
{
    return int_clamp(step * (FIXED_ONE / LIGHTMAP_STEPS), margin, FIXED_ONE - margin);
}

static void light_tile(Lightmap *lightmap, const World *world, Vec source, Rgb colour,
                       TileCoord coord)
{
    const Vec corner = box_of_tile(coord).low;

    for (int y = 0; y < LIGHTMAP_SIDE; y++) {
        for (int x = 0; x < LIGHTMAP_SIDE; x++) {
            const Vec position = {corner.x + sample_offset(x), corner.y + sample_offset(y)};
            const int strength = strength_between(source, position);

            if (strength > 0 && raycast_is_clear(world, source, position)) {
                Rgb *sample = &tile_light_for(lightmap, coord)->samples[y][x];

                *sample = rgb_add(*sample, rgb_scale(colour, strength));
            }
        }
    }
}

static void add_point_light(Lightmap *lightmap, const World *world, Vec source, Rgb colour)
{
    const TileCoord middle = coord_of(source);

    for (int y = middle.y - REACH_TILES; y <= middle.y + REACH_TILES; y++) {
        for (int x = middle.x - REACH_TILES; x <= middle.x + REACH_TILES; x++) {
            if (!level_is_wall(world->level, (TileCoord){x, y}))
                light_tile(lightmap, world, source, colour, (TileCoord){x, y});
        }
    }
}

/* A glowing wall shines from just in front of each open face. */
static void add_light(Lightmap *lightmap, const World *world, const Light *light)
{
    const Vec centre = coord_centre(light->coord);

    if (!level_is_wall(world->level, light->coord)) {
        add_point_light(lightmap, world, centre, light->colour);
        return;
    }
    for (int face = 0; face < COMPASS_COUNT; face++) {
        const TileCoord normal = coord_step((TileCoord){0, 0}, (Compass)face);
        const Fixed reach = FIXED_HALF + margin;
        const Vec source = {centre.x + normal.x * reach, centre.y + normal.y * reach};

        if (!level_is_wall(world->level, coord_of(source)))
            add_point_light(lightmap, world, source, light->colour);
    }
}

/* Many lamps together would bleach the art, so their sum is compressed, keeping its hue. */
static void compress_brightness(TileLight *tile_light)
{
    static const float brightest = 84;

    for (int y = 0; y < LIGHTMAP_SIDE; y++) {
        for (int x = 0; x < LIGHTMAP_SIDE; x++) {
            Rgb *sample = &tile_light->samples[y][x];
            const float excess = (float)rgb_max_channel(*sample) / brightest;

            *sample = rgb_scale(*sample, (int)(RGB_WHOLE / hypotf(1, excess)));
        }
    }
}

void lightmap_init(Lightmap *lightmap, const World *world)
{
    const Level *level = world->design; /* which outlives the world, as its copy does not */

    /* Entry 0 is never used, so that an index of 0 can mean "unlit". */
    *lightmap = (Lightmap){.level = level,
                           .index_of_tile = NEW(int, level->width * level->height),
                           .tile_lights = NEW(TileLight, 1),
                           .tile_light_count = 1};
    if (level_has_darkness(level))
        return;
    for (int i = 0; i < level->light_count; i++)
        add_light(lightmap, world, &level->lights[i]);
    for (int i = 0; i < level->lamp_spawn_count; i++)
        add_point_light(lightmap, world, coord_centre(level->lamp_spawns[i].coord),
                        level->lamp_spawns[i].colour);
    for (int i = 0; i < lightmap->tile_light_count; i++)
        compress_brightness(&lightmap->tile_lights[i]);
}

void lightmap_free(Lightmap *lightmap)
{
    free(lightmap->index_of_tile);
    free(lightmap->tile_lights);
    *lightmap = (Lightmap){0};
}
