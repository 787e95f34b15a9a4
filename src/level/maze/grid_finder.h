/* Tells a bare grid from the titles, rules, sizes and notes that people write round it. */
#ifndef DIMHALL_LEVEL_MAZE_GRID_FINDER_H
#define DIMHALL_LEVEL_MAZE_GRID_FINDER_H

#include "base/text_file.h"

/* Indexes of lines, from `first` up to but excluding `end`. */
typedef struct {
    int first, end;
} LineRange;

/* Leaves out only what clearly is no row: a row with a stray letter must get its error. */
LineRange grid_find(const TextFile *text);

#endif
