/* The text of --legend, such as "wall=0,floor=1,start=2,exit=3". --grid is kept as a part of it,
 * "grid=2". */
#ifndef DIMHALL_FORMATS_MAZE_MEANING_MARK_LEGEND_H
#define DIMHALL_FORMATS_MAZE_MEANING_MARK_LEGEND_H

#include "formats/maze/maze_grid.h"

/* Fails, in words for a usage error, unless `legend` is valid. */
bool mark_legend_check(const char *legend, Error *error);

/* States the role of each mark that a valid legend names and the grid has. */
void mark_legend_apply(const char *legend, MazeGrid *grid);

typedef struct {
    char text[MARK_CAPACITY];
} GridName;

/* The last grid that a valid legend names; or empty. `legend` may be NULL. */
GridName mark_legend_grid(const char *legend);

/* True if it is that number, or that name in any letter case. */
bool mark_legend_names_grid(GridName named, int number, const char *name);

/* The mark as a legend names it. It lasts as long as the mark. */
const char *mark_legend_name(const Mark *mark);

#endif
