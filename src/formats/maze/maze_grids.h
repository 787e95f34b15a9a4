/* The grids that a file might mean, which every notation that knows the file offers. */
#ifndef DIMHALL_FORMATS_MAZE_MAZE_GRIDS_H
#define DIMHALL_FORMATS_MAZE_MAZE_GRIDS_H

#include "formats/maze/meaning/readings.h"

enum { MAZE_MAX_GRIDS = 32 };

/* Starts zeroed, and owns its grids, which are in the order of the file. */
typedef struct {
    MazeGrid *grids[MAZE_MAX_GRIDS];
    Merit merits[MAZE_MAX_GRIDS]; /* of each one's best reading, with no legend */
    int count;
    bool wants_only_sense; /* a likelier notation has had its turn, so nonsense is not kept */
} MazeGrids;

/*
 * Takes over the grid. If it lies on the lines of earlier ones, it is another way of seeing those,
 * and takes their place only if it makes more sense. Past the limit, one with less sense is
 * dropped.
 */
void maze_grids_offer(MazeGrids *list, MazeGrid *grid);

Merit maze_grids_best_merit(const MazeGrids *list);

void maze_grids_free(MazeGrids *list);

#endif
