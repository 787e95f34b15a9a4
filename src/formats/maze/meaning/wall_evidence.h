/* Tells wall from floor where the shape of the grid says that the habits are wrong. */
#ifndef DIMHALL_FORMATS_MAZE_MEANING_WALL_EVIDENCE_H
#define DIMHALL_FORMATS_MAZE_MEANING_WALL_EVIDENCE_H

#include "formats/maze/maze_grid.h"

/* Revises the roles that are not stated, or adds a fault that names the doubt. */
void wall_evidence_weigh(MazeGrid *grid);

#endif
