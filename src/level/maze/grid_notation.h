/* Tells whether a maze's tiles are written packed, spaced out or as numbers, and reads them so. */
#ifndef DIMHALL_LEVEL_MAZE_GRID_NOTATION_H
#define DIMHALL_LEVEL_MAZE_GRID_NOTATION_H

#include "level/map/map_rows.h"
#include "level/maze/grid_finder.h"

/* Adds a row for each line in `range` that has tiles. Fails as map_rows_add does. */
bool grid_notation_read_rows(MapRows *rows, const TextFile *text, LineRange range, Error *error);

#endif
