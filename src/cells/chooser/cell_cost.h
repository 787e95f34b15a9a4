/* What it costs, in bytes and in error, to draw cells in given colours. For the cell chooser. */
#ifndef DIMHALL_CELLS_CHOOSER_CELL_COST_H
#define DIMHALL_CELLS_CHOOSER_CELL_COST_H

#include "base/utf8.h"
#include "cells/ansi/ansi_cost.h"
#include "cells/ansi/ansi_writer.h"
#include "cells/chooser/cell_encoding.h"
#include "cells/glyph_set.h"

enum {
    CELL_WEIGHT = 24,          /* a cell's pixels weigh this much together, however many they are */
    ERROR_FORBIDDEN = 1 << 30, /* the error of a cell that may not be drawn that way */
    MASK_COUNT = 1 << MAX_PIXELS_PER_CELL,
};

/* The foreground and background colour numbers that the terminal is set to. */
typedef struct {
    uint8_t fg, bg;
} ColourPair;

/* A block character. */
typedef struct {
    uint8_t bytes;
    uint8_t weight;          /* of its foreground pixels */
    uint8_t hairline_weight; /* of the line of background that shows under it; 0 for none */
} BlockCost;

/* The bytes for some neighbouring cells. */
typedef struct {
    int skip;                       /* to move the cursor past them */
    int copies[UTF8_MAX_BYTES + 1]; /* to fill them with one glyph, by its bytes */
} SpanCost;

/* The costs for one palette, glyph set and encoding. */
typedef struct {
    const Palette *palette; /* borrowed */
    CellEncoding encoding;  /* without what does not apply to its back end */
    const wchar_t *glyphs;  /* by mask */
    unsigned full_mask;     /* the mask of every pixel; 0 where only spaces can be drawn */
    int min_skip_cells;     /* a shorter stretch of unchanged cells is drawn again */
    BlockCost blocks[MASK_COUNT];
    AnsiColours colours;
    SpanCost *spans; /* by a number of cells, up to the widest row; owned */
} CostModel;

/* A cell of the ideal grid, prepared for trying many colour pairs on it. */
typedef struct {
    const Cell *cell;                  /* borrowed */
    const uint16_t *from_fg, *from_bg; /* palette_distances from the cell's colours */
    int fg_weight, bg_weight;          /* together CELL_WEIGHT */
    int max_error;
} TargetCell;

/* A cell as one colour pair would draw it. */
typedef struct {
    int error;
    int bytes;
    unsigned mask; /* the pixels that are drawn in the foreground colour */
} CellCost;

void cell_cost_init(CostModel *model, const Palette *palette, GlyphSet glyphs,
                    CellEncoding encoding, int max_cols);
void cell_cost_free(CostModel *model);

static inline bool colour_pair_equal(ColourPair a, ColourPair b)
{
    return (a.fg == b.fg) & (a.bg == b.bg);
}

static inline TargetCell cell_cost_target(const CostModel *model, const Cell *cell, int max_error)
{
    const int fg_weight = model->blocks[cell->mask].weight;

    return (TargetCell){.cell = cell,
                        .from_fg = palette_distances(model->palette, cell->fg),
                        .from_bg = palette_distances(model->palette, cell->bg),
                        .fg_weight = fg_weight,
                        .bg_weight = CELL_WEIGHT - fg_weight,
                        .max_error = max_error};
}

/*
 * The bytes between two pairs that differ. A multiplexer sends each colour in a sequence of its
 * own, and ncurses does so even for a colour that has not changed.
 */
static inline int cell_cost_of_colours(const CostModel *model, ColourPair from, ColourPair to)
{
    const int fg = model->colours.fg[to.fg].size;
    const int bg = model->colours.bg[to.bg].size;

    if (!model->encoding.is_direct)
        return ansi_cost_colours(fg) + ansi_cost_colours(bg);

    const int sequences =
        1 + (model->encoding.is_relayed & (from.fg != to.fg) & (from.bg != to.bg));
    return sequences * ANSI_CSI_BYTES + (from.fg != to.fg) * fg + (from.bg != to.bg) * bg;
}

/*
 * A font's blocks stop short of the bottom of the cell, and the background shows there as a
 * hairline. It cannot be seen between colours that are near.
 */
static inline int cell_cost_of_hairline(const CostModel *model, ColourPair colours, unsigned mask)
{
    enum { MAX_UNSEEN_CONTRAST = 3 * 20 * 20 / DISTANCE_UNIT };
    const int contrast = palette_distances(model->palette, colours.fg)[colours.bg];

    return (contrast > MAX_UNSEEN_CONTRAST) * contrast * model->blocks[mask].hairline_weight;
}

/*
 * The cost of drawing a cell with a pair, each of its colours taking the nearer of the pair's. It
 * is drawn as a space unless a block takes away more than `block_price` of its error.
 */
static inline CellCost cell_cost_of_drawing(const CostModel *model, ColourPair colours,
                                            const TargetCell *target, int block_price)
{
    const Cell *cell = target->cell;

    if (cell->flags & CELL_TEXT) {
        const bool matches = colour_pair_equal(colours, (ColourPair){cell->fg, cell->bg});

        return (CellCost){.error = matches ? 0 : ERROR_FORBIDDEN,
                          .bytes = ansi_cost_glyph(cell->glyph)};
    }

    /* This is the chooser's inner loop, and a branch on the colours would often be mispredicted. */
    const uint8_t fg = model->full_mask != 0 ? colours.fg : colours.bg;
    const int fg_to_fg = target->from_fg[fg];
    const int fg_to_bg = target->from_fg[colours.bg];
    const int bg_to_fg = target->from_bg[fg];
    const int bg_to_bg = target->from_bg[colours.bg];
    const unsigned block = (unsigned)(fg_to_fg < fg_to_bg) * cell->mask |
                           (unsigned)(bg_to_fg < bg_to_bg) * (model->full_mask ^ cell->mask);
    const int block_error = target->fg_weight * int_min(fg_to_fg, fg_to_bg) +
                            target->bg_weight * int_min(bg_to_fg, bg_to_bg) +
                            cell_cost_of_hairline(model, colours, block);
    const int space_error = target->fg_weight * fg_to_bg + target->bg_weight * bg_to_bg;
    const bool is_block = space_error > int_min(block_error + block_price, target->max_error);
    const unsigned mask = block * is_block;
    const int error = is_block ? block_error : space_error;

    return (CellCost){.error = error + (error > target->max_error) * ERROR_FORBIDDEN,
                      .bytes = model->blocks[mask].bytes,
                      .mask = mask};
}

/* The error of showing `shown` in place of the target. */
static inline int cell_cost_error_of_showing(const CostModel *model, const TargetCell *target,
                                             const Cell *shown)
{
    const Cell *cell = target->cell;

    if ((cell->flags | shown->flags) & CELL_TEXT)
        return cell_equal(*cell, *shown) ? 0 : ERROR_FORBIDDEN;

    const int fg_on_fg = model->blocks[cell->mask & shown->mask].weight;
    const int bg_on_fg = model->blocks[shown->mask].weight - fg_on_fg;
    const int error = fg_on_fg * target->from_fg[shown->fg] +
                      bg_on_fg * target->from_bg[shown->fg] +
                      (target->fg_weight - fg_on_fg) * target->from_fg[shown->bg] +
                      (target->bg_weight - bg_on_fg) * target->from_bg[shown->bg] +
                      cell_cost_of_hairline(model, (ColourPair){shown->fg, shown->bg}, shown->mask);

    /* A scrap of a panel that has closed or slid would catch the eye, however near its colour. */
    return ((error > 0) & cell_is_panel(shown)) ? ERROR_FORBIDDEN : error;
}

#endif
