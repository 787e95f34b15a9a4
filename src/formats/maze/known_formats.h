/* Games whose levels are bare grids, known by their marks or by the suffix of the file. */
#ifndef DIMHALL_FORMATS_MAZE_KNOWN_FORMATS_H
#define DIMHALL_FORMATS_MAZE_KNOWN_FORMATS_H

#include "formats/maze/maze_grid.h"

/* If the grid is in such a format, states the role of each mark that has none. They must be
 * counted. */
void known_formats_apply(MazeGrid *grid);

#endif
