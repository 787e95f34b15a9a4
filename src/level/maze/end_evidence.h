/* Finds the start and the exit among the marks that a grid has once. */
#ifndef DIMHALL_LEVEL_MAZE_END_EVIDENCE_H
#define DIMHALL_LEVEL_MAZE_END_EVIDENCE_H

#include "level/maze/maze_grid.h"

/* Revises the roles that are not stated, once wall and floor are known, or adds a fault. */
void end_evidence_weigh(MazeGrid *grid);

#endif
