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

/* What is known of up to 64 cells of a row, from bit 0. Runs are found in it without branches. */
typedef struct {
    int first, count;
    uint64_t to_draw;
    uint64_t copies; /* of the cell before */
} Chunk;

enum { CHUNK_CELLS = 64 };

/* The tail of a whole wide character is drawn with its head. */
static bool must_draw_complex(const RowChange *change, int col, bool has_changed)
{
    const bool is_half = cell_runs_is_half_of_wide(change->next, col, change->cols);

    if (!is_half && (change->next[col].flags & CELL_WIDE_TAIL))
        return false;
    return has_changed || is_half != cell_runs_is_half_of_wide(change->shown, col, change->cols);
}

static void set_complex_cells_apart(Chunk *chunk, const RowChange *change)
{
    for (int i = 0; i < chunk->count; i++) {
        const uint64_t bit = (uint64_t)1 << i;

        if (cell_is_simple(&change->next[chunk->first + i]))
            continue;
        if (must_draw_complex(change, chunk->first + i, chunk->to_draw & bit))
            chunk->to_draw |= bit;
        else
            chunk->to_draw &= ~bit;
        chunk->copies &= ~bit;
    }
}

static Chunk compare_chunk(const RowChange *change, int first, uint32_t seen)
{
    const Cell *next = &change->next[first];
    const Cell *shown = &change->shown[first];
    Chunk chunk = {.first = first, .count = int_min(change->cols - first, CHUNK_CELLS)};
    CellWords before = {0};
    CellWords any = {0};
    uint64_t bit = 1;

    for (int i = 0; i < chunk.count; i++, bit <<= 1) {
        const CellWords words = words_of(&next[i]);

        chunk.to_draw |= bit & -(uint64_t)!look_same(words, words_of(&shown[i]), seen);
        chunk.copies |= bit & -(uint64_t)look_same(words, before, seen);
        any = (CellWords){any.text | words.text, any.style | words.style};
        before = words;
    }

    const CellWords complex = words_of(&(Cell){.marks = {UINT16_MAX}, .flags = WIDE_FLAGS});
    if ((any.text & complex.text) != 0 || (any.style & complex.style) != 0)
        set_complex_cells_apart(&chunk, change);
    return chunk;
}

/* Only a cell beside one that has changed can have a ghost, and that may be in another chunk. */
static void add_ghosts(Chunk *chunk, const RowChange *change, const Palette *palette)
{
    const uint64_t last = (uint64_t)1 << (chunk->count - 1);
    const uint64_t beside = chunk->to_draw << 1 | chunk->to_draw >> 1 | 1 | last;

    for (uint64_t left = beside & ~chunk->to_draw & (2 * last - 1); left != 0; left &= left - 1) {
        const int i = __builtin_ctzll(left);
        const int col = chunk->first + i;

        if (cell_is_simple(&change->next[col]) &&
            cell_overhang_leaves_ghost(palette, change->shown, change->next, col, change->cols))
            chunk->to_draw |= (uint64_t)1 << i;
    }
}

/*
 * Draws `run` on through the copies that lie before `following`, if that is cheaper than a move.
 * True if it then takes in `following` too.
 */
static bool reach_for(CellRun *run, CellRun following, const Cell *cells, uint32_t seen,
                      CellEncoding encoding)
{
    const Cell *cell = &cells[run->col];
    const bool fills_cheaply = encoding.has_rep || (encoding.has_erase && !cell_shows_fg(cell));
    int end = run->end;

    if (!cell_is_simple(cell) || (end < following.col && !fills_cheaply))
        return false;
    while (end <= following.col && look_same(words_of(cell), words_of(&cells[end]), seen))
        end++;
    if (end >= following.col)
        run->end = (int16_t)(end > following.col ? following.end : following.col);
    return end > following.col;
}

int cell_runs_find(const RowChange *change, const Palette *palette, CellEncoding encoding,
                   CellRun *runs)
{
    const Cell plain = {.flags = WIDE_FLAGS | CELL_INVERSE};
    const Cell coloured = {.fg = UINT8_MAX, .bg = UINT8_MAX, .flags = WIDE_FLAGS};
    const uint32_t seen = words_of(palette->mode == COLOURS_NONE ? &plain : &coloured).style;
    int count = 0;

    for (int first = 0; first < change->cols; first += CHUNK_CELLS) {
        Chunk chunk = compare_chunk(change, first, seen);

        if (!encoding.has_own_blocks)
            add_ghosts(&chunk, change, palette);

        const uint64_t follows = chunk.to_draw & chunk.to_draw << 1;
        const uint64_t goes_on = follows & chunk.copies;
        uint64_t lasts = chunk.to_draw & ~(goes_on >> 1);
        for (uint64_t starts = chunk.to_draw & ~goes_on; starts != 0; starts &= starts - 1) {
            const int i = __builtin_ctzll(starts);
            const CellRun run = {(int16_t)change->row, (int16_t)(first + i),
                                 (int16_t)(first + __builtin_ctzll(lasts) + 1)};

            if ((follows >> i & 1) || count == 0 ||
                !reach_for(&runs[count - 1], run, change->next, seen, encoding))
                runs[count++] = run;
            lasts &= lasts - 1;
        }
    }
    return count;
}
