/* The length in bytes of each sequence that ansi_writer.c sends. */
#ifndef DIMHALL_CELLS_ANSI_ANSI_COST_H
#define DIMHALL_CELLS_ANSI_ANSI_COST_H

#include "cells/chooser/cell_encoding.h"

#include <wchar.h>

enum {
    ANSI_CSI_BYTES = 2,     /* "ESC[", which opens every sequence */
    ANSI_COMMAND_BYTES = 3, /* a sequence without parameters */
    /* Terminals disagree on what REP does near the right margin, so it leaves these cells out. */
    ANSI_REPEAT_MARGIN = 2,
    ANSI_UNKNOWN = -1,
};

/* A place on the terminal, from 0. Either part may be ANSI_UNKNOWN. */
typedef struct {
    int col, row;
} AnsiCursor;

/* The digits of a number from 0 to 99999. */
static inline int ansi_cost_digits(int number)
{
    return 1 + (number >= 10) + (number >= 100) + (number >= 1000) + (number >= 10000);
}

/* A glyph in UTF-8. */
static inline int ansi_cost_glyph(wchar_t glyph)
{
    return 1 + (glyph >= 0x80) + (glyph >= 0x800) + (glyph >= 0x10000);
}

/* Moving the cursor `count` cells in any one direction. A count of 1 is not written. */
static inline int ansi_cost_move(int count)
{
    return count == 0 ? 0 : ANSI_COMMAND_BYTES + (count > 1) * ansi_cost_digits(count);
}

/* Moving the cursor to a cell from anywhere. */
static inline int ansi_cost_jump(AnsiCursor to)
{
    return ANSI_COMMAND_BYTES + (to.row > 0 || to.col > 0 ? ansi_cost_digits(to.row + 1) : 0) +
           (to.col > 0 ? 1 + ansi_cost_digits(to.col + 1) : 0);
}

/* Moving along a row. Going left, a few backspaces are shorter than a sequence. */
static inline int ansi_cost_along_row(int from, int to)
{
    return to >= from ? ansi_cost_move(to - from) : int_min(from - to, ansi_cost_move(from - to));
}

/* True if the best way to a column begins with a carriage return. */
static inline bool ansi_cost_should_return(int from, int to)
{
    return from == ANSI_UNKNOWN || 1 + ansi_cost_move(to) < ansi_cost_along_row(from, to);
}

/* Moving to a row and then along it. Line feeds go down as backspaces go left. */
static inline int ansi_cost_steps(AnsiCursor from, AnsiCursor to)
{
    if (from.row == ANSI_UNKNOWN)
        return INT16_MAX;
    return ansi_cost_along_row(to.row, from.row) + (ansi_cost_should_return(from.col, to.col)
                                                        ? 1 + ansi_cost_move(to.col)
                                                        : ansi_cost_along_row(from.col, to.col));
}

/* Moving the cursor in the best way. A multiplexer jumps unless it can go straight. */
static inline int ansi_cost_travel(AnsiCursor from, AnsiCursor to, CellEncoding encoding)
{
    if (encoding.is_relayed && from.row != to.row && from.col != to.col && to.col != 0)
        return ansi_cost_jump(to);
    return int_min(ansi_cost_jump(to), ansi_cost_steps(from, to));
}

/* ECH, for `count` spaces. tmux gives up the foreground colour first, which is likely wanted again.
 */
static inline int ansi_cost_erase(int count, CellEncoding encoding)
{
    enum { RELAYED_EXTRA_BYTES = 6 };

    return ansi_cost_move(count) + encoding.is_relayed * RELAYED_EXTRA_BYTES;
}

/* REP, for `count` more of the last glyph. */
static inline int ansi_cost_repeat(int count)
{
    return ANSI_COMMAND_BYTES + ansi_cost_digits(count);
}

/* Setting colours whose AnsiColour sizes add up to `size`, which is 0 if none changes. */
static inline int ansi_cost_colours(int size)
{
    return size > 0 ? ANSI_CSI_BYTES + size : 0;
}

#endif
