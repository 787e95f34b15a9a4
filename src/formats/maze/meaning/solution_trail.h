/* Knows the way through that a solver has drawn into a maze, which is floor. */
#ifndef DIMHALL_FORMATS_MAZE_MEANING_SOLUTION_TRAIL_H
#define DIMHALL_FORMATS_MAZE_MEANING_SOLUTION_TRAIL_H

#include "formats/maze/maze_grid.h"

/* Makes floor of a mark that is such a trail, once walls and ends are known, and warns of it. */
void solution_trail_clear(MazeGrid *grid);

#endif
