/* The length in bytes of each sequence that ansi_writer.c sends. */
#ifndef DIMHALL_CELLS_ANSI_ANSI_COST_H
#define DIMHALL_CELLS_ANSI_ANSI_COST_H

#include "base/common.h"

#include <wchar.h>

enum {
    ANSI_CSI_BYTES = 2,     /* "ESC[", which opens every sequence */
    ANSI_COMMAND_BYTES = 3, /* a sequence without parameters */
    /* Terminals disagree on what REP does near the right margin, so it leaves these cells out. */
    ANSI_REPEAT_MARGIN = 2,
};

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

/* Moving the cursor `count` cells along its row. A count of 1 is not written. */
static inline int ansi_cost_move(int count)
{
    return count == 0 ? 0 : ANSI_COMMAND_BYTES + (count > 1) * ansi_cost_digits(count);
}

/* Moving the cursor to a cell from anywhere. `col` and `row` count from 0. */
static inline int ansi_cost_jump(int col, int row)
{
    return ANSI_COMMAND_BYTES + (row > 0 || col > 0 ? ansi_cost_digits(row + 1) : 0) +
           (col > 0 ? 1 + ansi_cost_digits(col + 1) : 0);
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
