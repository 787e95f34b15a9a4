/* Gives a maze that has no exit a way to end. */
#ifndef DIMHALL_LEVEL_MAZE_FARTHEST_EXIT_H
#define DIMHALL_LEVEL_MAZE_FARTHEST_EXIT_H

#include "level/art_loader.h"
#include "level/maze/maze_grid.h"

/*
 * Puts a goal on the tile of `art->level` that is the longest walk from the start, and warns of it.
 * It does nothing if there is nowhere to walk, and adds a fault if the level has no room for it.
 */
void farthest_exit_add(const MazeGrid *grid, const ArtSource *art);

#endif
