#include "cells/chooser/cell_overhang.h"

typedef enum { OVERHANG_LEFT, OVERHANG_RIGHT } OverhangSide;

enum { FIRST_BLOCK_ELEMENT = 0x2580, BLOCK_ELEMENT_COUNT = 32 };

static bool is_block(const Cell *cell)
{
    return (unsigned)(cell->glyph - FIRST_BLOCK_ELEMENT) < BLOCK_ELEMENT_COUNT;
}

/* A block covers half of the pixel to its right, and a twelfth of the pixel to its left. */
static const int max_unseen_contrast[] = {
    [OVERHANG_LEFT] = 3 * 80 * 80 / DISTANCE_UNIT,
    [OVERHANG_RIGHT] = 3 * 12 * 12 / DISTANCE_UNIT,
};

/* The quadrants that a glyph inks, from bit 0 in reading order. 0 unless the game draws with it. */
static unsigned inked_quadrants(const Cell *cell)
{
#define BLOCK(glyph) [(glyph)-FIRST_BLOCK_ELEMENT]
    static const uint8_t quadrants[BLOCK_ELEMENT_COUNT] = {
        BLOCK(L'▘') = 1,  BLOCK(L'▝') = 2,  BLOCK(L'▀') = 3,  BLOCK(L'▖') = 4,  BLOCK(L'▌') = 5,
        BLOCK(L'▞') = 6,  BLOCK(L'▛') = 7,  BLOCK(L'▗') = 8,  BLOCK(L'▚') = 9,  BLOCK(L'▐') = 10,
        BLOCK(L'▜') = 11, BLOCK(L'▄') = 12, BLOCK(L'▙') = 13, BLOCK(L'▟') = 14, BLOCK(L'█') = 15,
        BLOCK(L'▒') = 15, BLOCK(L'▓') = 15,
    };
#undef BLOCK

    return is_block(cell) ? quadrants[cell->glyph - FIRST_BLOCK_ELEMENT] : 0;
}

/* The upper and lower halves of a cell's edge that are inked, as bits. */
static unsigned inked_edge(const Cell *cell, OverhangSide side)
{
    enum { LEFT_QUADRANTS = 5 };

    return inked_quadrants(cell) >> (side == OVERHANG_RIGHT) & LEFT_QUADRANTS;
}

/* True if a block may have visibly tinted the cell beside it, which has its background. */
static bool overhang_shows(const Palette *palette, const Cell *block, OverhangSide side)
{
    const Cell *neighbour = side == OVERHANG_LEFT ? block - 1 : block + 1;
    const OverhangSide facing_side = side == OVERHANG_LEFT ? OVERHANG_RIGHT : OVERHANG_LEFT;

    if (neighbour->flags & (CELL_WIDE | CELL_WIDE_TAIL))
        return false;
    if ((inked_edge(block, side) & ~inked_edge(neighbour, facing_side)) == 0)
        return false;
    if (palette->mode == COLOURS_NONE)
        return true;

    const bool may_share_run = neighbour->glyph == L' ' || neighbour->fg == block->fg;
    return may_share_run &&
           palette_distances(palette, block->fg)[block->bg] > max_unseen_contrast[side];
}

static inline bool leaves_ghost_beside(const Palette *palette, const Cell *shown, const Cell *next,
                                       OverhangSide side)
{
    const Cell *neighbour = side == OVERHANG_LEFT ? shown - 1 : shown + 1;
    const bool has_gone =
        (shown->glyph != next->glyph) | (shown->fg != next->fg) | (shown->bg != next->bg);

    /* The three seldom hold together, so one branch on them all is well predicted. */
    return (is_block(shown) & (shown->bg == neighbour->bg) & has_gone) &&
           overhang_shows(palette, shown, side);
}

bool cell_overhang_leaves_ghost(const Palette *palette, const Cell *shown, const Cell *next,
                                int col, int cols)
{
    return (col > 0 &&
            leaves_ghost_beside(palette, &shown[col - 1], &next[col - 1], OVERHANG_RIGHT)) ||
           (col + 1 < cols &&
            leaves_ghost_beside(palette, &shown[col + 1], &next[col + 1], OVERHANG_LEFT));
}
