/* Takes the gaps in a maze's outer wall as the start and the exit that it does not mark. */
#ifndef DIMHALL_FORMATS_MAZE_MEANING_BORDER_GAPS_H
#define DIMHALL_FORMATS_MAZE_MEANING_BORDER_GAPS_H

#include "formats/maze/maze_grid.h"

/* Each mark must have its role. */
void border_gaps_place_ends(MazeGrid *grid);

#endif
