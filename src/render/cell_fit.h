/* Fits each cell of a picture with a glyph and two colours, as well as it can be done. */
#ifndef DIMHALL_RENDER_CELL_FIT_H
#define DIMHALL_RENDER_CELL_FIT_H

#include "render/palette.h"
#include "render/picture.h"

/*
 * Fills as many rows of the grid as the picture has; it was made for `glyphs`. With 16 colours or
 * fewer, even cells are shaded with patterns, which are ASCII if `glyphs` is GLYPHS_SPACE.
 */
void fit_picture(const Picture *picture, const Palette *palette, GlyphSet glyphs, Grid *grid);

#endif
