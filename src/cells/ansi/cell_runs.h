/* Finds what must be drawn to turn one grid into another, as runs of cells that look alike. */
#ifndef DIMHALL_CELLS_ANSI_CELL_RUNS_H
#define DIMHALL_CELLS_ANSI_CELL_RUNS_H

#include "cells/chooser/cell_encoding.h"
#include "cells/colour/palette.h"
#include "cells/grid.h"

/* Copies of one cell in a row. A cell that is wide or has marks is always a run by itself. */
typedef struct {
    int16_t row, col, end;
} CellRun;

/* One row of the two grids. */
typedef struct {
    const Cell *shown, *next;
    int row, cols;
} RowChange;

/*
 * Puts a row's runs in `runs`, from the left, and returns how many. A run takes in unchanged cells
 * only where the encoding makes that cheap. Unless the terminal has its own blocks, a cell is drawn
 * again if a block has left a ghost in it.
 */
int cell_runs_find(const RowChange *change, const Palette *palette, CellEncoding encoding,
                   CellRun *runs);

/* True for a cell that is half of a wide character whose other half is missing. */
bool cell_runs_is_half_of_wide(const Cell *cells, int col, int cols);

/* True for a cell that is one glyph in one column, which every terminal agrees on. */
static inline bool cell_is_simple(const Cell *cell)
{
    return ((cell->flags & (CELL_WIDE | CELL_WIDE_TAIL)) | cell->marks[0]) == 0;
}

/* False for a space, which looks the same in any foreground colour. */
static inline bool cell_shows_fg(const Cell *cell)
{
    return ((cell->glyph ^ L' ') | cell->marks[0]) != 0;
}

#endif
