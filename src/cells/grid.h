/* What the terminal shows: a grid of glyphs, each in two colours. */
#ifndef DIMHALL_CELLS_GRID_H
#define DIMHALL_CELLS_GRID_H

#include "base/common.h"

#include <wchar.h>

enum {
    CELL_TEXT = 1,       /* the glyph is a character, not a pattern of pixels */
    CELL_EXACT = 2,      /* never to be approximated */
    CELL_INVERSE = 4,    /* stands out on a terminal without colour */
    CELL_WIDE = 8,       /* text that takes this cell and the next */
    CELL_WIDE_TAIL = 16, /* that next cell: a copy of the first but for this flag, and never sent */
    CELL_SALIENT = 32,   /* to be approximated only slightly, however slow the link */
};

enum { MAX_CELL_MARKS = 2 };

typedef struct {
    wchar_t glyph;
    uint16_t marks[MAX_CELL_MARKS]; /* combining characters after a text glyph; 0 for none */
    uint8_t fg, bg;                 /* the terminal's colour numbers */
    uint8_t mask;                   /* the pixels in `fg`, from bit 0 in reading order */
    uint8_t flags;
} Cell;

/* Which way a picture faces. All zero if that is not known. */
typedef struct {
    double radians;     /* growing as the camera turns right */
    double focal_cells; /* from the eye to the screen, in widths of a cell */
} Bearing;

enum { MAX_SLIDES_IN_ROW = 16 };

/* Has the terminal move the rest of a row sideways, by deleting cells or inserting them. */
typedef struct {
    int row, col;
    int cells; /* to the left; to the right if negative */
} Slide;

typedef struct {
    int cols, rows;
    Cell *cells; /* row by row; owned */
    Bearing bearing;

    /* What to do to the frame before, so that fewer cells differ. Rows are in order. Owned. */
    Slide *slides;
    int slide_count;
    bool is_thrifty; /* bytes are scarce, so it is worth finding a short way to write the frame */
} Grid;

/* A cell of picture that is all one colour. */
static inline Cell cell_flat(uint8_t colour)
{
    return (Cell){.glyph = L' ', .fg = colour, .bg = colour};
}

/*
 * Makes a cell of picture. Compilers build a returned Cell on the stack and read it back, which
 * stalls the processor, so the hot loops fill their cells in place.
 */
static inline void cell_set_block(Cell *cell, wchar_t glyph, uint8_t fg, uint8_t bg, unsigned mask)
{
    *cell = (Cell){0};
    cell->glyph = glyph;
    cell->fg = fg;
    cell->bg = bg;
    cell->mask = (uint8_t)mask;
}

/* A cell of text. A space is stored as a flat cell, so that any colours can draw it. */
static inline Cell cell_text(wchar_t glyph, uint8_t fg, uint8_t bg)
{
    if (glyph == L' ')
        return (Cell){.glyph = glyph, .fg = bg, .bg = bg, .flags = CELL_EXACT};
    return (Cell){.glyph = glyph, .fg = fg, .bg = bg, .flags = CELL_TEXT | CELL_EXACT};
}

/* True for text, or a part of a panel. An opponent is exact too, but is also salient. */
static inline bool cell_is_panel(const Cell *cell)
{
    return (cell->flags & (CELL_EXACT | CELL_SALIENT)) == CELL_EXACT;
}

/* True if a terminal would be sent the same bytes for `a` as for `b`. */
static inline bool cell_equal(Cell a, Cell b)
{
    const unsigned shown_flags = CELL_INVERSE | CELL_WIDE | CELL_WIDE_TAIL;

    return a.glyph == b.glyph && a.fg == b.fg && a.bg == b.bg &&
           ((a.flags ^ b.flags) & shown_flags) == 0 && a.marks[0] == b.marks[0] &&
           a.marks[1] == b.marks[1];
}

static inline Cell *grid_row(const Grid *grid, int row)
{
    return &grid->cells[row * grid->cols];
}

/* Resizes a grid, which may be zeroed. Afterwards no cell equals any that is ever drawn. */
void grid_reset(Grid *grid, int cols, int rows);
void grid_free(Grid *grid);

/* Copies the cells of a grid into another of the same size. */
void grid_copy(Grid *to, const Grid *from);

/* Does to a row what the terminal would. The cells that open up equal none that is ever drawn. */
void grid_slide_row(Cell *cells, int cols, Slide slide);

#endif
