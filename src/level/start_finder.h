/* Chooses where the player begins in a level whose author did not say. */
#ifndef DIMHALL_LEVEL_START_FINDER_H
#define DIMHALL_LEVEL_START_FINDER_H

#include "level/level.h"

/* Finds the free tile nearest the middle of the largest open region. False if no tile is free. */
bool start_finder_choose_coord(const Level *level, TileCoord *coord);

/* The direction with the longest view from `coord`. */
Compass start_finder_choose_facing(const Level *level, TileCoord coord);

#endif
