/* Where to begin in a level whose author did not say. */
#ifndef DIMHALL_LEVEL_MAZE_START_FINDER_H
#define DIMHALL_LEVEL_MAZE_START_FINDER_H

#include "level/level.h"

/* The free cell nearest the middle of the largest open region. False if no cell is free. */
bool start_find_coord(const Level *level, TileCoord *coord);

/* The direction with the longest view. */
Compass start_find_facing(const Level *level, TileCoord coord);

#endif
