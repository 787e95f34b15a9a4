/* Mazes whose walls lie between the cells, drawn with underscores and bars. */
#ifndef DIMHALL_FORMATS_MAZE_NOTATION_UNDERSCORE_MAZE_H
#define DIMHALL_FORMATS_MAZE_NOTATION_UNDERSCORE_MAZE_H

#include "formats/maze/notation/grid_lines.h"

/*
 * False, adding nothing, unless the lines are such a maze. One of w by h rooms becomes 2w+1 by 2h+1
 * cells, with a post at every corner.
 */
bool underscore_maze_split(MazeGrid *grid, const GridLine lines[], int count);

#endif
