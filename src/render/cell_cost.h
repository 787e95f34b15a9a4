/* What it costs, in bytes and in error, to draw a cell in given colours. For the chooser. */
#ifndef DIMHALL_RENDER_CELL_COST_H
#define DIMHALL_RENDER_CELL_COST_H

#include "render/cell_chooser.h"

/* The colours in force. */
typedef struct {
    uint8_t fg, bg;
} Pen;

enum {
    CELL_WEIGHT = 12,     /* a cell's pixels weigh this much together, however many they are */
    IMPOSSIBLE = 1 << 28, /* the error of a cell that may not be drawn that way */
};

/* An ideal cell, prepared for trying many pens on it. */
typedef struct {
    Cell cell;
    const uint16_t *from_fg, *from_bg;
    int fg_weight, bg_weight;
    int max_error;
    uint8_t block_bytes; /* of its two-colour glyph, or of its text */
    uint8_t all;         /* the mask of every pixel; 0 where only spaces can be drawn */
    bool repeats;        /* it is just like the cell before */
} Target;

typedef struct {
    int error;
    int bytes;
    unsigned mask;
} Stroke;

static inline bool pen_equal(Pen a, Pen b)
{
    return a.fg == b.fg && a.bg == b.bg;
}

static inline int mask_count(unsigned mask)
{
    static const uint8_t in_three_bits[] = {0, 1, 1, 2, 1, 2, 2, 3};

    return in_three_bits[mask & 7] + in_three_bits[mask >> 3];
}

static inline int glyph_bytes(wchar_t glyph)
{
    return 1 + (glyph >= 0x80) + (glyph >= 0x800) + (glyph >= 0x10000);
}

/* One colour takes "ESC[38;5;NNm", and a second joins it as ";48;5;NN". */
static inline int pen_change_bytes(Pen from, Pen to)
{
    enum { FRAMING = 2, BASIC = 3, EXTENDED = 8, THREE_DIGITS = 100 };
    const int fg = to.fg < PALETTE_FIRST_FREE ? BASIC : EXTENDED + (to.fg >= THREE_DIGITS);
    const int bg = to.bg < PALETTE_FIRST_FREE ? BASIC : EXTENDED + (to.bg >= THREE_DIGITS);
    const int colours = (from.fg != to.fg) * fg + (from.bg != to.bg) * bg;

    return colours > 0 ? FRAMING + colours : 0;
}

/* The best that a pen can do: each of the cell's two colours takes the nearer of the pen's. */
static inline Stroke pen_stroke(Pen pen, const Target *target)
{
    /* Some fonts leave a gap under a full block, so on a very different background it is charged
     * extra. */
    enum { FULL_BLOCK_BYTES = 3, GAP_BYTES = 8, GAP_SHOWS = 3 * 96 * 96 / DISTANCE_UNIT };
    const Cell cell = target->cell;

    if (cell.flags & CELL_TEXT) {
        const bool right = pen.fg == cell.fg && pen.bg == cell.bg;

        return (Stroke){right ? 0 : IMPOSSIBLE, target->block_bytes, 0};
    }

    const bool fg_inked = target->all != 0 && target->from_fg[pen.fg] < target->from_fg[pen.bg];
    const bool bg_inked = target->all != 0 && target->from_bg[pen.fg] < target->from_bg[pen.bg];
    const int error = target->fg_weight * target->from_fg[fg_inked ? pen.fg : pen.bg] +
                      target->bg_weight * target->from_bg[bg_inked ? pen.fg : pen.bg];
    const unsigned mask = (fg_inked ? cell.mask : 0U) | (bg_inked ? target->all ^ cell.mask : 0U);
    int bytes = target->block_bytes;

    if (fg_inked == bg_inked)
        bytes = fg_inked ? FULL_BLOCK_BYTES + (target->from_bg[pen.bg] > GAP_SHOWS) * GAP_BYTES : 1;
    return (Stroke){error <= target->max_error ? error : IMPOSSIBLE, bytes, mask};
}

/* The error of leaving `shown` where the target should be. */
static inline int target_error_of(const Target *target, Cell shown, int pixel_weight)
{
    const Cell cell = target->cell;

    if ((cell.flags | shown.flags) & CELL_TEXT)
        return cell_equal(cell, shown) ? 0 : IMPOSSIBLE;

    const int fg_on_fg = pixel_weight * mask_count(cell.mask & shown.mask);
    const int bg_on_fg = pixel_weight * mask_count(shown.mask) - fg_on_fg;
    return fg_on_fg * target->from_fg[shown.fg] + bg_on_fg * target->from_bg[shown.fg] +
           (target->fg_weight - fg_on_fg) * target->from_fg[shown.bg] +
           (target->bg_weight - bg_on_fg) * target->from_bg[shown.bg];
}

#endif
