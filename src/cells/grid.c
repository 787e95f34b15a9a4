#include "cells/grid.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void grid_reset(Grid *grid, int cols, int rows)
{
    grid_free(grid);
    grid->cols = cols;
    grid->rows = rows;
    grid->cells = NEW(Cell, cols * rows);
    grid->slides = NEW(Slide, MAX_SLIDES_IN_ROW * rows);

    /* A text cell whose glyph is 0 equals no cell that is ever drawn. */
    for (int i = 0; i < cols * rows; i++)
        grid->cells[i].flags = CELL_TEXT;
}

void grid_free(Grid *grid)
{
    free(grid->cells);
    free(grid->slides);
    *grid = (Grid){0};
}

void grid_copy(Grid *to, const Grid *from)
{
    assert(to->cols == from->cols && to->rows == from->rows);

    memcpy(to->cells, from->cells, (size_t)(from->cols * from->rows) * sizeof(Cell));
}

void grid_slide_row(Cell *cells, int cols, Slide slide)
{
    const int gap = int_min(abs(slide.cells), cols - slide.col);
    const size_t moved = (size_t)(cols - slide.col - gap) * sizeof(Cell);
    Cell *rest = &cells[slide.col];

    assert(slide.col >= 0 && slide.col < cols);
    memmove(slide.cells > 0 ? rest : rest + gap, slide.cells > 0 ? rest + gap : rest, moved);

    /* Terminals disagree on the colour of the gap, and no control character is ever drawn. */
    for (int i = 0; i < gap; i++)
        cells[slide.cells > 0 ? cols - 1 - i : slide.col + i] =
            (Cell){.glyph = L'\a', .flags = CELL_TEXT};
}
