/* The optional first part of a map file: version, settings and legend. */
#ifndef DIMHALL_LEVEL_MAP_MAP_HEADER_H
#define DIMHALL_LEVEL_MAP_MAP_HEADER_H

#include "level/map/legend.h"

enum { MAP_VERSION = 1 };

/*
 * Fills `legend` and the level's settings, from the header or with defaults, cutting up the
 * header's lines. `grid_line` gets the index of the first line after it: 0 if there is none.
 */
bool map_header_read(const TextFile *text, const ArtSource *art, Legend *legend, int *grid_line,
                     Error *error);

#endif
