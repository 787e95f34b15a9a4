#include "cells/ansi/cell_runs.h"

#include "cells/chooser/cell_overhang.h"

#include <assert.h>
#include <string.h>

enum { WIDE_FLAGS = CELL_WIDE | CELL_WIDE_TAIL };

/* True if the cell is a whole wide character together with the one after it. */
static bool starts_wide_pair(const Cell *cell)
{
    return (cell[0].flags & WIDE_FLAGS) == CELL_WIDE && (cell[1].flags & CELL_WIDE_TAIL) &&
           cell[0].glyph == cell[1].glyph;
}

bool cell_runs_is_half_of_wide(const Cell *cells, int col, int cols)
{
    if (cells[col].flags & CELL_WIDE_TAIL)
        return col == 0 || !starts_wide_pair(&cells[col - 1]);
    return (cells[col].flags & CELL_WIDE) && (col + 1 == cols || !starts_wide_pair(&cells[col]));
}

/* Cells are compared as words, since a branch on each member would often be mispredicted. */
typedef struct {
    uint64_t text;  /* the glyph and its marks */
    uint32_t style; /* the colours, the mask and the flags */
} CellWords;

static inline CellWords words_of(const Cell *cell)
{
    CellWords words;

    static_assert(offsetof(Cell, fg) == sizeof words.text, "the glyph and marks fill a word");
    static_assert(sizeof *cell == sizeof words.text + sizeof words.style, "the rest fills a word");
    memcpy(&words.text, cell, sizeof words.text);
    memcpy(&words.style, (const char *)cell + sizeof words.text, sizeof words.style);
    return words;
}

/* `seen` has the bits of the style that can be seen. */
static inline bool look_same(CellWords a, CellWords b, uint32_t seen)
{
    return ((a.text ^ b.text) | ((a.style ^ b.style) & seen)) == 0;
}

/* The bits of a style that can be seen: first in a space, then in any other cell. */
static void find_seen_bits(const Palette *palette, uint32_t seen[2])
{
    const Cell plain = {.flags = WIDE_FLAGS | CELL_INVERSE};
    const Cell space = {.bg = UINT8_MAX, .flags = WIDE_FLAGS};
    const Cell glyph = {.fg = UINT8_MAX, .bg = UINT8_MAX, .flags = WIDE_FLAGS};

    seen[0] = words_of(palette->mode == COLOURS_NONE ? &plain : &space).style;
    seen[1] = words_of(palette->mode == COLOURS_NONE ? &plain : &glyph).style;
}

/* The tail of a whole wide character is drawn with its head. */
static bool must_draw_wide(const RowChange *change, int col, bool has_changed)
{
    const bool is_half = cell_runs_is_half_of_wide(change->next, col, change->cols);

    if (!is_half && (change->next[col].flags & CELL_WIDE_TAIL))
        return false;
    return has_changed || is_half != cell_runs_is_half_of_wide(change->shown, col, change->cols);
}

int cell_runs_find(const RowChange *change, const Palette *palette, CellEncoding encoding,
                   CellRun *runs)
{
    const bool fills_cheaply[] = {encoding.has_rep || encoding.has_erase, encoding.has_rep};
    const int cols = change->cols;
    uint32_t seen[2];
    CellWords before = {0};
    bool is_open = false; /* the last run could go on to this cell */
    int start = 0;
    int end = 0;
    int count = 0;

    find_seen_bits(palette, seen);
    for (int col = 0; col < cols; col++) {
        const Cell *cell = &change->next[col];
        const CellWords words = words_of(cell);
        const bool shows_fg = cell_shows_fg(cell);
        bool must_draw = !look_same(words, words_of(&change->shown[col]), seen[shows_fg]);
        bool is_copy = look_same(words, before, seen[shows_fg]);

        if (!cell_is_simple(cell)) {
            must_draw = must_draw_wide(change, col, must_draw);
            is_copy = false;
        } else if (!encoding.has_own_blocks && !must_draw) {
            must_draw = cell_overhang_leaves_ghost(palette, change->shown, change->next, col, cols);
        }

        /* Whether a cell starts a run cannot be predicted, so the last run is stored each time. */
        const bool starts = must_draw & !(is_open & is_copy);
        runs[count] = (CellRun){(int16_t)change->row, (int16_t)start,
                                (int16_t)(must_draw & is_open ? col : end)};
        count += starts & (end > 0);
        start = starts ? col : start;
        end = must_draw ? col + 1 : end;
        is_open = must_draw | (is_open & is_copy & fills_cheaply[shows_fg]);
        before = words;
    }
    runs[count] = (CellRun){(int16_t)change->row, (int16_t)start, (int16_t)end};
    return count + (end > 0);
}
