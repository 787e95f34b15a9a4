/* The looks that show distance by the weight of a glyph: ASCII, and shade blocks. */
#ifndef DIMHALL_RENDER_RAMP_H
#define DIMHALL_RENDER_RAMP_H

#include "render/paint.h"
#include "render/palette.h"

typedef struct {
    bool blocks;   /* else nothing past ASCII */
    bool coloured; /* else grey on black */
} RampStyle;

/* The painter's view has one pixel per cell. Fills as many rows of the grid as the view has. */
void ramp_draw(const Painter *painter, const Palette *palette, RampStyle style, Grid *grid);

#endif
