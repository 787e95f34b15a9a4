/* The pools of light round a level's lamps, with their shadows, worked out once. */
#ifndef DIMHALL_RENDER_LIGHTMAP_H
#define DIMHALL_RENDER_LIGHTMAP_H

#include "game/world.h"

enum { PATCH_BITS = 2, PATCH_STEPS = 1 << PATCH_BITS, PATCH_SIDE = PATCH_STEPS + 1 };

/* Each lit cell has its own samples, edges included, so no light seeps through a wall. */
typedef struct {
    Rgb samples[PATCH_SIDE][PATCH_SIDE];
} Patch;

typedef struct {
    const Level *level; /* borrowed */
    int *patch_of_cell; /* 0 for a cell that no lamp reaches */
    Patch *patches;
    int patch_count;
} Lightmap;

/* Doors cast shadows as they stand in `world` now. */
void lightmap_init(Lightmap *lightmap, const World *world);
void lightmap_free(Lightmap *lightmap);

/* The lamplight at a point, without the level's ambient light. */
static inline Rgb lightmap_at(const Lightmap *lightmap, Vec point)
{
    const TileCoord coord = coord_of(point);

    if (!level_contains(lightmap->level, coord))
        return RGB_BLACK;

    const int index = lightmap->patch_of_cell[level_index(lightmap->level, coord)];
    if (index == 0)
        return RGB_BLACK;

    const int x = fixed_fraction(point.x) * PATCH_STEPS / (FIXED_ONE / RGB_WHOLE);
    const int y = fixed_fraction(point.y) * PATCH_STEPS / (FIXED_ONE / RGB_WHOLE);
    const Rgb *north = &lightmap->patches[index].samples[y / RGB_WHOLE][x / RGB_WHOLE];
    const Rgb *south = &lightmap->patches[index].samples[y / RGB_WHOLE + 1][x / RGB_WHOLE];
    return rgb_mix(rgb_mix(north[0], north[1], x % RGB_WHOLE),
                   rgb_mix(south[0], south[1], x % RGB_WHOLE), y % RGB_WHOLE);
}

#endif
