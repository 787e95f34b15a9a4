/* What the parts of the ascii and shade looks draw with. The view has one pixel for each cell. */
#ifndef DIMHALL_RENDER_TEXT_TEXT_PEN_H
#define DIMHALL_RENDER_TEXT_TEXT_PEN_H

#include "cells/brightness.h"
#include "cells/grid.h"
#include "render/paint/painter.h"

/* Of all that is not lit, and of a floor that only the moon lights. */
enum { TEXT_DARK_COLOUR = 0x5F5FAF, TEXT_MOON_COLOUR = 0x87AFD7 };

/* Every pointer is borrowed. */
typedef struct {
    const Painter *painter;
    const View *view;
    const Palette *palette;
    const BrightnessCurve *brightness;
    Grid *grid;      /* as wide as the view, and at least as tall */
    bool has_blocks; /* walls are shade blocks; if false, all is ASCII */
} TextPen;

/* True if blocks can be drawn in colours dim enough to blend with each other. */
static inline bool text_pen_has_tones(const TextPen *pen)
{
    return pen->has_blocks && !palette_is_small(pen->palette);
}

/* Puts a glyph on black, or on the sky. A cell outside the view is left alone. */
void text_pen_put(const TextPen *pen, int x, int y, wchar_t glyph, Rgb colour);

#endif
