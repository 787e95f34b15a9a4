#include "render/cell.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

const char *const glyph_set_names[] = {"auto", "space", "half", "quadrant", "sextant", NULL};

Division glyphs_division(GlyphSet set)
{
    static const Division divisions[] = {[GLYPHS_AUTO] = {1, 1},
                                         [GLYPHS_SPACE] = {1, 1},
                                         [GLYPHS_HALF] = {1, 2},
                                         [GLYPHS_QUADRANT] = {2, 2},
                                         [GLYPHS_SEXTANT] = {2, 3}};

    return divisions[set];
}

/* Unicode lists the sextants in mask order, but leaves out the four that it already had. */
static wchar_t sextant(unsigned mask)
{
    enum { FIRST = 0x1FB00, LEFT = 0x15, RIGHT = 0x2A, ALL = 0x3F };

    switch (mask) {
    case 0:
        return L' ';
    case LEFT:
        return L'▌';
    case RIGHT:
        return L'▐';
    case ALL:
        return L'█';
    default:
        return (wchar_t)(FIRST + mask - 1 - (mask > LEFT) - (mask > RIGHT));
    }
}

wchar_t glyphs_block(GlyphSet set, unsigned mask)
{
    switch (set) {
    case GLYPHS_HALF:
        return L" ▀▄█"[mask];
    case GLYPHS_QUADRANT:
        return L" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"[mask];
    case GLYPHS_SEXTANT:
        return sextant(mask);
    default:
        return L' ';
    }
}

void grid_reset(Grid *grid, int cols, int rows)
{
    free(grid->cells);
    grid->cols = cols;
    grid->rows = rows;
    grid->cells = NEW(Cell, cols * rows);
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
    memcpy(to->cells, from->cells, (size_t)(from->cols * from->rows) * sizeof(Cell));
}
