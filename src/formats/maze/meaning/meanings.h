/*
 * The steps that find what a maze's marks mean, in the order in which they are taken. The marks
 * must be counted first. No step changes a role that is stated.
 */
#ifndef DIMHALL_FORMATS_MAZE_MEANING_MEANINGS_H
#define DIMHALL_FORMATS_MAZE_MEANING_MEANINGS_H

#include "base/text_file.h"
#include "formats/map/default_legend.h"
#include "formats/maze/maze_grid.h"

/* States the roles in such words as "0 = wall" and "START = 'S'", and notes any coordinates. */
void stated_legend_read(MazeGrid *grid, const TextFile *text);

/* If the grid is a level of a game that is known by its marks or its suffix, states every role. */
void known_formats_apply(MazeGrid *grid);

/* Gives each mark the role that maze programs usually give it, if it has one. */
void mark_habits_apply(MazeGrid *grid);

/* Finds the start and the exit among the marks that the grid has once. A number that may be
 * either becomes unknown. */
void end_evidence_weigh(MazeGrid *grid);

/* Places the ends that no mark gives, if one order of their numbers puts them on floor. */
void stated_legend_place_ends(MazeGrid *grid, Warnings *warnings);

/* Takes gaps in the outer wall as the ends that are not marked. Each mark must have its role. */
void border_gaps_place_ends(MazeGrid *grid, Warnings *warnings);

/* The art, light and facing of a mark with any role but MARK_UNKNOWN. */
const DefaultEntry *mark_habits_look(const Mark *mark);

#endif
