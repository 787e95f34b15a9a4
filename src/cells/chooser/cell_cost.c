#include "cells/chooser/cell_cost.h"

#include "base/memory.h"

#include <stdlib.h>

/* A hairline is a pixel high, and a cell about sixteen. */
enum { HAIRLINE_WEIGHT = 2 };

/* ncurses draws through a shorter stretch of unchanged cells, colours and all. */
enum { CURSES_MIN_SKIP_CELLS = 6 };

static int count_bits(unsigned mask)
{
    int count = 0;

    for (; mask != 0; mask >>= 1)
        count += (int)(mask & 1);
    return count;
}

static SpanCost *new_spans(int max_cols, CellEncoding encoding)
{
    SpanCost *spans = NEW(SpanCost, max_cols + 1);

    for (int count = 1; count <= max_cols; count++) {
        spans[count].skip = ansi_cost_move(count);
        for (int bytes = 1; bytes <= UTF8_MAX_BYTES; bytes++) {
            const int plain = count * bytes;

            spans[count].copies[bytes] =
                encoding.has_rep ? int_min(plain, bytes + ansi_cost_repeat(count - 1)) : plain;
        }
        if (encoding.has_erase)
            spans[count].copies[1] =
                int_min(spans[count].copies[1], ansi_cost_erase(count, encoding));
    }
    return spans;
}

void cell_cost_free(CostModel *model)
{
    free(model->spans);
    model->spans = NULL;
}

void cell_cost_init(CostModel *model, const Palette *palette, GlyphSet glyphs,
                    CellEncoding encoding, int max_cols)
{
    const CellResolution per_cell = glyph_set_resolution(glyphs);
    const int pixels = per_cell.across * per_cell.down;
    const unsigned bottom_row = ((1U << per_cell.across) - 1) << (pixels - per_cell.across);

    encoding.has_rep = encoding.has_rep && encoding.is_direct;
    encoding.ordered_pairs = encoding.ordered_pairs && !encoding.is_direct;
    *model = (CostModel){.palette = palette,
                         .encoding = encoding,
                         .glyphs = glyph_set_blocks(glyphs),
                         .full_mask = pixels > 1 ? (1U << pixels) - 1 : 0,
                         .min_skip_cells = encoding.is_direct ? 1 : CURSES_MIN_SKIP_CELLS,
                         .spans = new_spans(max_cols, encoding)};
    ansi_colours_init(&model->colours, palette);

    /* The way round a hairline is to swap the colours, which ordered pairs do not allow. */
    const bool avoids_hairlines = !encoding.has_own_blocks && !encoding.ordered_pairs;
    for (unsigned mask = 0; mask < 1U << pixels; mask++) {
        const bool is_avoided = avoids_hairlines && (mask & bottom_row) == bottom_row;

        model->blocks[mask] =
            (BlockCost){.bytes = (uint8_t)ansi_cost_glyph(model->glyphs[mask]),
                        .weight = (uint8_t)(count_bits(mask) * CELL_WEIGHT / pixels),
                        .hairline_weight = is_avoided ? HAIRLINE_WEIGHT : 0};
    }
}
