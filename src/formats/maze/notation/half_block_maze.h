/* Mazes drawn with half blocks, which have two rows to a line. */
#ifndef DIMHALL_FORMATS_MAZE_NOTATION_HALF_BLOCK_MAZE_H
#define DIMHALL_FORMATS_MAZE_NOTATION_HALF_BLOCK_MAZE_H

#include "formats/maze/notation/grid_lines.h"

/* False, adding nothing, unless the lines are such a maze. */
bool half_block_maze_split(MazeGrid *grid, const GridLine lines[], int count);

#endif
