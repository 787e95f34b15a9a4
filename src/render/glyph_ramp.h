/* The looks that show distance by the weight of a glyph: ASCII, and shade blocks. */
#ifndef DIMHALL_RENDER_GLYPH_RAMP_H
#define DIMHALL_RENDER_GLYPH_RAMP_H

#include "render/palette.h"
#include "render/view_paint.h"

typedef struct {
    bool blocks;   /* else nothing past ASCII */
    bool coloured; /* else grey on black */
} RampStyle;

/*
 * Fills as many rows of the grid as the painter's view has. That and `foreground` have one pixel
 * per cell, and the second covers the first wherever it is not black.
 */
void ramp_draw(const Painter *painter, const Picture *foreground, const Palette *palette,
               RampStyle style, Grid *grid);

#endif
