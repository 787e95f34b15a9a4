/* Reads what a file says of its own marks and ends, in notes, comments, constants or keys. */
#ifndef DIMHALL_FORMATS_MAZE_MEANING_STATED_LEGEND_H
#define DIMHALL_FORMATS_MAZE_MEANING_STATED_LEGEND_H

#include "base/text_file.h"
#include "formats/maze/maze_grid.h"

/* A start or an exit that is given as two numbers. Which is the row, it does not say. */
typedef struct {
    int numbers[2];
    FileLocation location; /* its line is 0 if none is given */
} StatedEnd;

typedef struct {
    StatedEnd start, exit;
} StatedEnds;

/* States the roles in such words as "0 = wall" and "START = 'S'". The marks must be counted. */
StatedEnds stated_legend_read(MazeGrid *grid, const TextFile *text);

/*
 * Places those that the grid lacks, if just one order of the numbers puts them on floor; otherwise
 * it warns. Each mark must have its role.
 */
void stated_legend_place_ends(MazeGrid *grid, StatedEnds ends);

#endif
