/* Draws the ascii and shade looks, which show distance by the density of a glyph. */
#ifndef DIMHALL_RENDER_GLYPH_RAMP_H
#define DIMHALL_RENDER_GLYPH_RAMP_H

#include "render/brightness.h"
#include "render/grid.h"
#include "render/painter.h"
#include "render/palette.h"

typedef struct {
    bool blocks;                       /* shade blocks; if false, only ASCII */
    bool coloured;                     /* if false, grey on black */
    const BrightnessCurve *brightness; /* borrowed */
} GlyphRampStyle;

/*
 * Fills as many rows of the grid as the painter's view has. The view and `foreground` have one
 * pixel for each cell, and `foreground` covers the view wherever it is not black.
 */
void glyph_ramp_draw(const Painter *painter, const Picture *foreground, const Palette *palette,
                     GlyphRampStyle style, Grid *grid);

#endif
