/* Tells a bare grid from the titles, rules, sizes and notes that people write round it. */
#ifndef DIMHALL_LEVEL_MAZE_GRID_FINDER_H
#define DIMHALL_LEVEL_MAZE_GRID_FINDER_H

#include "base/text_file.h"

/* Indexes of lines, from `first` up to but excluding `end`. */
typedef struct {
    int first, end;
} LineRange;

/*
 * The lines of the grid: an empty range if the text is all prose. It leaves out only what is
 * clearly not a row, so that a row with a stray letter gets its error message.
 */
LineRange grid_finder_find_lines(const TextFile *text);

#endif
