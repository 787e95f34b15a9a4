/* Gives a maze that has no exit a way to end. */
#ifndef DIMHALL_FORMATS_MAZE_MEANING_FARTHEST_EXIT_H
#define DIMHALL_FORMATS_MAZE_MEANING_FARTHEST_EXIT_H

#include "formats/maze/maze_grid.h"
#include "level/art_loader.h"

/*
 * Puts a goal on the tile of `art->level` that is the longest walk from the start, and warns of it.
 * It does nothing if there is nowhere to walk, and adds a fault if the level has no room for it.
 */
void farthest_exit_add(const MazeGrid *grid, const ArtSource *art);

#endif
