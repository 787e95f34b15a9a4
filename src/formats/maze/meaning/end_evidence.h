/* Finds the start and the exit among the marks that a grid has once. */
#ifndef DIMHALL_FORMATS_MAZE_MEANING_END_EVIDENCE_H
#define DIMHALL_FORMATS_MAZE_MEANING_END_EVIDENCE_H

#include "formats/maze/maze_grid.h"

/* Revises the roles that are not stated, once wall and floor are known, or adds a fault. */
void end_evidence_weigh(MazeGrid *grid);

#endif
