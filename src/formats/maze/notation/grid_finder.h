/* Tells a bare grid from the titles, rules, sizes and notes that people write round it. */
#ifndef DIMHALL_FORMATS_MAZE_NOTATION_GRID_FINDER_H
#define DIMHALL_FORMATS_MAZE_NOTATION_GRID_FINDER_H

#include "base/text_file.h"

/* Indexes of lines, from `first` up to but excluding `end`. */
typedef struct {
    int first, end;
} LineRange;

typedef struct {
    LineRange *ranges; /* the caller frees them */
    int count;
} FoundGrids;

/*
 * The lines of each grid, between any prose. It leaves out only what is clearly not a row, so that
 * a row with a stray letter gets its error message.
 */
FoundGrids grid_finder_find_lines(const TextFile *text);

#endif
