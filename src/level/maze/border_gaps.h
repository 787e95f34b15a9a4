/* Takes the gaps in a maze's outer wall as the start and the exit that it does not mark. */
#ifndef DIMHALL_LEVEL_MAZE_BORDER_GAPS_H
#define DIMHALL_LEVEL_MAZE_BORDER_GAPS_H

#include "level/maze/maze_grid.h"

/* Each mark must have its role. */
void border_gaps_place_ends(MazeGrid *grid);

#endif
