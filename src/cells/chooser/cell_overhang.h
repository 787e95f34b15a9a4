/*
 * A font's blocks are a little wider than the cell. xterm clips what it draws to each run of cells
 * that are written together in the same colours, so a block tints a column of pixels of its
 * neighbours in that run. If the block is replaced and the neighbour is not, the tint is a ghost.
 */
#ifndef DIMHALL_CELLS_CHOOSER_CELL_OVERHANG_H
#define DIMHALL_CELLS_CHOOSER_CELL_OVERHANG_H

#include "cells/colour/palette.h"
#include "cells/grid.h"

typedef enum { OVERHANG_LEFT, OVERHANG_RIGHT } OverhangSide;

enum { FIRST_BLOCK_ELEMENT = 0x2580, BLOCK_ELEMENT_COUNT = 32 };

/* The slow path of cell_overhang_shows, which alone should call it. */
bool cell_overhang_of_block_shows(const Palette *palette, const Cell *block, OverhangSide side);

static inline bool cell_overhang_is_block(const Cell *cell)
{
    return (unsigned)(cell->glyph - FIRST_BLOCK_ELEMENT) < BLOCK_ELEMENT_COUNT;
}

/* True if a cell may have visibly tinted a narrow one beside it, which must be in its row. */
static inline bool cell_overhang_shows(const Palette *palette, const Cell *cell, OverhangSide side)
{
    const Cell *neighbour = side == OVERHANG_LEFT ? cell - 1 : cell + 1;

    return cell_overhang_is_block(cell) && cell->bg == neighbour->bg &&
           cell_overhang_of_block_shows(palette, cell, side);
}

#endif
