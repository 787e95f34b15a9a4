/* What marks mean by the habits of maze programs, before any evidence is weighed. */
#ifndef DIMHALL_FORMATS_MAZE_MEANING_MARK_HABITS_H
#define DIMHALL_FORMATS_MAZE_MEANING_MARK_HABITS_H

#include "formats/map/default_legend.h"
#include "formats/maze/maze_grid.h"

/* Gives each mark that is not stated its usual role, if it has one. The marks must be counted. */
void mark_habits_apply(MazeGrid *grid);

/* The art, light and facing of a mark with any role but MARK_UNKNOWN. */
const DefaultEntry *mark_habits_look(const Mark *mark);

#endif
