/* Makes a level's tiles, props and spawns from rows of symbols and their legend. */
#ifndef DIMHALL_LEVEL_MAP_MAP_BUILDER_H
#define DIMHALL_LEVEL_MAP_MAP_BUILDER_H

#include "level/level_format.h"
#include "level/map/legend.h"
#include "level/map/map_rows.h"

/*
 * Completes `art->level`, which has its settings from map_header.h. There must be at least one row.
 * A symbol that `legend` lacks is added with its default meaning; it is an error if it has none.
 */
bool map_build_level(const ArtSource *art, const MapRows *rows, Legend *legend, ReadOptions options,
                     Error *error);

#endif
