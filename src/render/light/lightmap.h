/* The lamplight of a level without darkness, with its shadows, computed once. See game_light.h. */
#ifndef DIMHALL_RENDER_LIGHT_LIGHTMAP_H
#define DIMHALL_RENDER_LIGHT_LIGHTMAP_H

#include "game/world/world.h"

enum { LIGHTMAP_BITS = 2, LIGHTMAP_STEPS = 1 << LIGHTMAP_BITS, LIGHTMAP_SIDE = LIGHTMAP_STEPS + 1 };

/* Each lit tile has its own samples, edges included, so no light leaks through a wall. */
typedef struct {
    Rgb samples[LIGHTMAP_SIDE][LIGHTMAP_SIDE];
} TileLight;

typedef struct {
    const Level *level; /* borrowed */
    int *index_of_tile; /* by level_index: an index into `tile_lights`, or 0 if unlit */
    TileLight *tile_lights;
    int tile_light_count;
} Lightmap;

/* Doors cast shadows as they stand in `world` now. */
void lightmap_init(Lightmap *lightmap, const World *world);
void lightmap_free(Lightmap *lightmap);

/* The lamplight at a position, without the level's ambient light. Black outside the level. */
static inline Rgb lightmap_at(const Lightmap *lightmap, Vec position)
{
    const TileCoord coord = coord_of(position);

    if (!level_contains(lightmap->level, coord))
        return RGB_BLACK;

    const int index = lightmap->index_of_tile[level_index(lightmap->level, coord)];
    if (index == 0)
        return RGB_BLACK;

    const int x = fixed_fraction(position.x) * LIGHTMAP_STEPS / (FIXED_ONE / RGB_WHOLE);
    const int y = fixed_fraction(position.y) * LIGHTMAP_STEPS / (FIXED_ONE / RGB_WHOLE);
    const Rgb *north = &lightmap->tile_lights[index].samples[y / RGB_WHOLE][x / RGB_WHOLE];
    const Rgb *south = &lightmap->tile_lights[index].samples[y / RGB_WHOLE + 1][x / RGB_WHOLE];
    return rgb_mix(rgb_mix(north[0], north[1], x % RGB_WHOLE),
                   rgb_mix(south[0], south[1], x % RGB_WHOLE), y % RGB_WHOLE);
}

#endif
