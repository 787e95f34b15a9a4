#include "render/lightmap.h"

#include "base/memory.h"
#include "game/raycast.h"

#include <math.h>
#include <stdlib.h>

enum { REACH = 3 }; /* cells */

/* Keeps samples and wall lights off the surfaces that they lie against. */
static const Fixed margin = FIXED_ONE / 64;

static Patch *patch_for(Lightmap *lightmap, TileCoord coord)
{
    int *index = &lightmap->patch_of_cell[level_index(lightmap->level, coord)];

    if (*index == 0) {
        lightmap->patches = memory_grow(lightmap->patches, lightmap->patch_count, sizeof(Patch));
        *index = lightmap->patch_count++;
        lightmap->patches[*index] = (Patch){0};
    }
    return &lightmap->patches[*index];
}

/* From 0 to RGB_WHOLE: a bright core, and a tail that ends smoothly. */
static int strength_between(Vec source, Vec point)
{
    static const float peak = 0.55F;
    const float distance =
        hypotf(fixed_to_float(point.x - source.x), fixed_to_float(point.y - source.y));
    const float nearness = fmaxf(0, 1 - distance / REACH);

    return (int)(peak * RGB_WHOLE * nearness * nearness * (2 - nearness));
}

static Fixed sample_offset(int step)
{
    return int_clamp(step * (FIXED_ONE / PATCH_STEPS), margin, FIXED_ONE - margin);
}

static void light_cell(Lightmap *lightmap, const World *world, Vec source, Rgb colour,
                       TileCoord coord)
{
    const Vec corner = box_of_tile(coord).low;

    for (int y = 0; y < PATCH_SIDE; y++) {
        for (int x = 0; x < PATCH_SIDE; x++) {
            const Vec point = {corner.x + sample_offset(x), corner.y + sample_offset(y)};
            const int strength = strength_between(source, point);

            if (strength > 0 && raycast_is_clear(world, source, point)) {
                Rgb *sample = &patch_for(lightmap, coord)->samples[y][x];

                *sample = rgb_add(*sample, rgb_scale(colour, strength));
            }
        }
    }
}

static void shine_from(Lightmap *lightmap, const World *world, Vec source, Rgb colour)
{
    const TileCoord middle = coord_of(source);

    for (int y = middle.y - REACH; y <= middle.y + REACH; y++) {
        for (int x = middle.x - REACH; x <= middle.x + REACH; x++) {
            if (!level_is_wall(world->level, (TileCoord){x, y}))
                light_cell(lightmap, world, source, colour, (TileCoord){x, y});
        }
    }
}

/* A glowing wall shines from just in front of each open face. */
static void add_light(Lightmap *lightmap, const World *world, const Light *light)
{
    const Vec centre = coord_centre(light->coord);

    if (!level_is_wall(world->level, light->coord)) {
        shine_from(lightmap, world, centre, light->colour);
        return;
    }
    for (int face = 0; face < COMPASS_COUNT; face++) {
        const TileCoord out = coord_step((TileCoord){0, 0}, (Compass)face);
        const Fixed reach = FIXED_HALF + margin;
        const Vec source = {centre.x + out.x * reach, centre.y + out.y * reach};

        if (!level_is_wall(world->level, coord_of(source)))
            shine_from(lightmap, world, source, light->colour);
    }
}

/* Many lamps together would bleach the art. This holds their sum down and keeps its hue. */
static void soften(Patch *patch)
{
    static const float brightest = 84;

    for (int y = 0; y < PATCH_SIDE; y++) {
        for (int x = 0; x < PATCH_SIDE; x++) {
            Rgb *sample = &patch->samples[y][x];
            const float excess = (float)rgb_peak(*sample) / brightest;

            *sample = rgb_scale(*sample, (int)(RGB_WHOLE / hypotf(1, excess)));
        }
    }
}

void lightmap_init(Lightmap *lightmap, const World *world)
{
    const Level *level = world->level;

    /* Patch 0 is never used, so that 0 can mean "none". */
    *lightmap = (Lightmap){.level = level,
                           .patch_of_cell = NEW(int, level->width * level->height),
                           .patches = NEW(Patch, 1),
                           .patch_count = 1};
    for (int i = 0; i < level->light_count; i++)
        add_light(lightmap, world, &level->lights[i]);
    for (int i = 0; i < lightmap->patch_count; i++)
        soften(&lightmap->patches[i]);
}

void lightmap_free(Lightmap *lightmap)
{
    free(lightmap->patch_of_cell);
    free(lightmap->patches);
    *lightmap = (Lightmap){0};
}
