/* What it costs, in bytes and in error, to draw a cell in given colours. For cell_chooser.c. */
#ifndef DIMHALL_RENDER_CELL_COST_H
#define DIMHALL_RENDER_CELL_COST_H

#include "render/grid.h"
#include "render/palette.h"

/* The foreground and background colour numbers that the terminal is set to. */
typedef struct {
    uint8_t fg, bg;
} ColourPair;

enum {
    CELL_WEIGHT = 24,          /* a cell's pixels weigh this much together, however many they are */
    ERROR_FORBIDDEN = 1 << 28, /* the error of a cell that may not be drawn that way */
};

/* A cell of the ideal grid, prepared for trying many colour pairs on it. */
typedef struct {
    Cell cell;
    const uint16_t *from_fg, *from_bg; /* palette_distances from the cell's colours */
    int fg_weight, bg_weight;          /* together CELL_WEIGHT */
    int max_error;
    uint8_t glyph_bytes; /* of its two-colour glyph, or of its text */
    uint8_t full_mask;   /* the mask of every pixel; 0 where only spaces can be drawn */
    bool repeats;        /* it is identical to the cell on its left */
} TargetCell;

typedef struct {
    int error;
    int bytes;
    unsigned mask; /* the pixels that are drawn in the foreground colour */
} CellCost;

static inline bool colour_pair_equal(ColourPair a, ColourPair b)
{
    return a.fg == b.fg && a.bg == b.bg;
}

/* The number of bits set in a mask of at most eight. */
static inline int cell_cost_count_pixels(unsigned mask)
{
    static const uint8_t in_four_bits[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};

    return in_four_bits[mask & 0xF] + in_four_bits[mask >> 4];
}

/* The length of a glyph in UTF-8. */
static inline int cell_cost_glyph_bytes(wchar_t glyph)
{
    return 1 + (glyph >= 0x80) + (glyph >= 0x800) + (glyph >= 0x10000);
}

/* The bytes that change colours: "ESC[38;5;NNm" for one, and ";48;5;NN" more for a second. */
static inline int cell_cost_colour_change(ColourPair from, ColourPair to)
{
    enum { FRAMING = 2, BASIC = 3, EXTENDED = 8, THREE_DIGITS = 100 };
    const int fg = to.fg < PALETTE_BASIC_COUNT ? BASIC : EXTENDED + (to.fg >= THREE_DIGITS);
    const int bg = to.bg < PALETTE_BASIC_COUNT ? BASIC : EXTENDED + (to.bg >= THREE_DIGITS);
    const int colour_bytes = (from.fg != to.fg) * fg + (from.bg != to.bg) * bg;

    return colour_bytes > 0 ? FRAMING + colour_bytes : 0;
}

/* The cost of drawing a cell with a pair, each of its colours taking the nearer of the pair's. */
static inline CellCost cell_cost_of_drawing(ColourPair colours, const TargetCell *target)
{
    /* Some fonts leave a gap under a full block, so it costs more on a contrasting background. */
    enum {
        SPACE_BYTES = 1,
        FULL_BLOCK_BYTES = 3,
        GAP_BYTES = 8,
        MIN_GAP_DISTANCE = 3 * 96 * 96 / DISTANCE_UNIT
    };
    const Cell cell = target->cell;

    if (cell.flags & CELL_TEXT) {
        const bool matches = colours.fg == cell.fg && colours.bg == cell.bg;

        return (CellCost){.error = matches ? 0 : ERROR_FORBIDDEN, .bytes = target->glyph_bytes};
    }

    const bool fg_takes_fg =
        target->full_mask != 0 && target->from_fg[colours.fg] < target->from_fg[colours.bg];
    const bool bg_takes_fg =
        target->full_mask != 0 && target->from_bg[colours.fg] < target->from_bg[colours.bg];
    const int error = target->fg_weight * target->from_fg[fg_takes_fg ? colours.fg : colours.bg] +
                      target->bg_weight * target->from_bg[bg_takes_fg ? colours.fg : colours.bg];
    const unsigned mask =
        (fg_takes_fg ? cell.mask : 0U) | (bg_takes_fg ? target->full_mask ^ cell.mask : 0U);
    int bytes = target->glyph_bytes;

    if (fg_takes_fg == bg_takes_fg) {
        const bool gap_shows = target->from_bg[colours.bg] > MIN_GAP_DISTANCE;

        bytes = fg_takes_fg ? FULL_BLOCK_BYTES + gap_shows * GAP_BYTES : SPACE_BYTES;
    }
    return (CellCost){.error = error <= target->max_error ? error : ERROR_FORBIDDEN,
                      .bytes = bytes,
                      .mask = mask};
}

/* The error of showing `shown` in place of the target. */
static inline int cell_cost_error_of_showing(const TargetCell *target, Cell shown, int pixel_weight)
{
    const Cell cell = target->cell;

    if ((cell.flags | shown.flags) & CELL_TEXT)
        return cell_equal(cell, shown) ? 0 : ERROR_FORBIDDEN;

    const int fg_on_fg = pixel_weight * cell_cost_count_pixels(cell.mask & shown.mask);
    const int bg_on_fg = pixel_weight * cell_cost_count_pixels(shown.mask) - fg_on_fg;
    return fg_on_fg * target->from_fg[shown.fg] + bg_on_fg * target->from_bg[shown.fg] +
           (target->fg_weight - fg_on_fg) * target->from_fg[shown.bg] +
           (target->bg_weight - bg_on_fg) * target->from_bg[shown.bg];
}

#endif
