/* Reads the grids of floors and ceilings that may follow the grid of a map. */
#ifndef DIMHALL_FORMATS_MAP_MAP_HEIGHTS_H
#define DIMHALL_FORMATS_MAP_MAP_HEIGHTS_H

#include "formats/map/map_text.h"
#include "level/level.h"

/* The symbol that leaves a height as it usually is. */
#define MAP_USUAL_HEIGHT L'.'

/* Starts zeroed, and owns its rows. Either grid may have fewer and shorter rows than the level. */
typedef struct {
    MapRows grids[MAP_HEIGHT_GRIDS];
} MapHeights;

/*
 * `rows` is the level's own grid. The caller frees the heights, even after a failure. False if a
 * fault stopped it.
 */
bool map_heights_read(MapHeights *heights, const MapText *text, const MapRows *rows,
                      Faults *faults);

/* MAP_USUAL_HEIGHT where the grid has a space, or nothing. */
wchar_t map_heights_symbol(const MapHeights *heights, HeightGrid grid, TileCoord coord);

/* A digit of base 36 in either letter case, or CEILING_SKY; or -1 if it is no height in that grid.
 */
int map_heights_value(wchar_t symbol, HeightGrid grid);

/* The inverse. */
wchar_t map_heights_spell(int height);

/* Gives each tile its heights, ready for heights_derive. False if a fault stopped it. */
bool map_heights_apply(const MapHeights *heights, Level *level, Faults *faults);

void map_heights_free(MapHeights *heights);

#endif
