/*
 * A font's blocks are a little wider than the cell. xterm clips what it draws to each run of cells
 * that are written together in the same colours, so a block tints a column of pixels of its
 * neighbours in that run. If the block is replaced and the neighbour is not, the tint is a ghost.
 */
#ifndef DIMHALL_CELLS_CHOOSER_CELL_OVERHANG_H
#define DIMHALL_CELLS_CHOOSER_CELL_OVERHANG_H

#include "cells/colour/palette.h"
#include "cells/grid.h"

/*
 * True if replacing the row `shown` by `next` may leave a visible ghost in the cell at `col`, which
 * is narrow, unless that is drawn again.
 */
bool cell_overhang_leaves_ghost(const Palette *palette, const Cell *shown, const Cell *next,
                                int col, int cols);

#endif
