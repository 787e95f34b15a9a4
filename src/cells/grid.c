#include "cells/grid.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void grid_reset(Grid *grid, int cols, int rows)
{
    free(grid->cells);
    grid->cols = cols;
    grid->rows = rows;
    grid->cells = NEW(Cell, cols * rows);

    /* A text cell whose glyph is 0 equals no cell that is ever drawn. */
    for (int i = 0; i < cols * rows; i++)
        grid->cells[i].flags = CELL_TEXT;
}

void grid_free(Grid *grid)
{
    free(grid->cells);
    *grid = (Grid){0};
}

void grid_copy(Grid *to, const Grid *from)
{
    assert(to->cols == from->cols && to->rows == from->rows);

    memcpy(to->cells, from->cells, (size_t)(from->cols * from->rows) * sizeof(Cell));
}
