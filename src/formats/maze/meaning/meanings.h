/*
 * The steps that find what a maze's marks mean, in the order in which they are taken. The marks
 * must be counted first. No step changes a role that is stated, and any may add a fault.
 */
#ifndef DIMHALL_FORMATS_MAZE_MEANING_MEANINGS_H
#define DIMHALL_FORMATS_MAZE_MEANING_MEANINGS_H

#include "formats/map/default_legend.h"
#include "formats/maze/maze_grid.h"

/* If the grid is a level of a game that is known by its marks or its suffix, states every role. */
void known_formats_apply(MazeGrid *grid);

/* Gives each mark the role that maze programs usually give it, if it has one. */
void mark_habits_apply(MazeGrid *grid);

/* Tells wall from floor where the shape of the grid shows that the usual roles are wrong. */
void wall_evidence_weigh(MazeGrid *grid);

/* Finds the start and the exit among the marks that the grid has once. */
void end_evidence_weigh(MazeGrid *grid);

/* Makes floor of a mark with which a solver has drawn the way through, and warns of it. */
void solution_trail_clear(MazeGrid *grid);

/* Takes gaps in the outer wall as the ends that are not marked. Each mark must have its role. */
void border_gaps_place_ends(MazeGrid *grid);

/* The art, light and facing of a mark with any role but MARK_UNKNOWN. */
const DefaultEntry *mark_habits_look(const Mark *mark);

#endif
