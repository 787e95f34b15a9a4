/* Splits lines that hold nothing but a grid into cells: packed, spaced out or as numbers. */
#ifndef DIMHALL_FORMATS_MAZE_NOTATION_GRID_LINES_H
#define DIMHALL_FORMATS_MAZE_NOTATION_GRID_LINES_H

#include "formats/maze/maze_grid.h"
#include "formats/maze/notation/grid_finder.h"

typedef struct {
    const char *text; /* valid UTF-8; borrowed */
    int line, column; /* of its first character, from 1 */
} GridLine;

/* Adds a row for each line that has cells, or else a fault. */
void grid_lines_split(MazeGrid *grid, const GridLine lines[], int count);

/* As grid_lines_split, where it is known that each character is a cell. */
void grid_lines_split_characters(MazeGrid *grid, const GridLine lines[], int count);

/* Only for underscores and bars, or false. Rooms of w by h become 2w+1 by 2h+1 cells. */
bool underscore_maze_split(MazeGrid *grid, const GridLine lines[], int count);

typedef void (*LineSplitter)(MazeGrid *grid, const GridLine lines[], int count);

/* Splits those lines of a file that are not blank, with such a function as the first two. */
void grid_lines_split_range(MazeGrid *grid, const TextFile *text, LineRange range,
                            LineSplitter split);

/* The columns of leading spaces that all lines have, apart from those with nothing else. */
int grid_lines_indent(const GridLine lines[], int count);

#endif
