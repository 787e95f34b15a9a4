/* Tells a bare grid from the titles, rules, sizes and notes that people write round it. */
#ifndef DIMHALL_FORMATS_MAZE_NOTATION_GRID_FINDER_H
#define DIMHALL_FORMATS_MAZE_NOTATION_GRID_FINDER_H

#include "base/text_file.h"

/* Indexes of lines, from `first` up to but excluding `end`. */
typedef struct {
    int first, end;
} LineRange;

typedef struct {
    LineRange lines;
    int rival_line; /* from 1: where another grid begins, beyond some prose; or 0 */
} FoundGrid;

/*
 * The lines of the first of the largest grids: an empty range if the text is all prose. It leaves
 * out only what is clearly not a row, so that a row with a stray letter gets its error message.
 */
FoundGrid grid_finder_find_lines(const TextFile *text);

/* Counts the lines of the range that are not blank. */
int grid_finder_count_rows(const TextFile *text, LineRange range);

#endif
