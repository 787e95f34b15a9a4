/* The sets of block characters that divide a cell into pixels. */
#ifndef DIMHALL_CELLS_GLYPH_SET_H
#define DIMHALL_CELLS_GLYPH_SET_H

#include "base/common.h"

#include <wchar.h>

typedef enum {
    GLYPHS_AUTO,
    GLYPHS_SPACE,
    GLYPHS_HALF,
    GLYPHS_QUADRANT,
    GLYPHS_SEXTANT,
    GLYPHS_OCTANT
} GlyphSet;

/* In the order of GlyphSet, then NULL. */
extern const char *const glyph_set_names[];

/* The pixels in one cell. */
typedef struct {
    int across, down;
} CellResolution;

enum { MAX_PIXELS_PER_CELL = 8 };

CellResolution glyph_set_resolution(GlyphSet set);

/*
 * The block character that shows the pixels of `mask` in the foreground colour. The mask has one
 * bit for each of the set's pixels, from bit 0 in reading order.
 */
wchar_t glyph_set_block(GlyphSet set, unsigned mask);

/* The table of glyph_set_block for a set, by mask. */
const wchar_t *glyph_set_blocks(GlyphSet set);

#endif
