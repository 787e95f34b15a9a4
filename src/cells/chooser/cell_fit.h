/* Turns a picture into cells: the glyph and two colours that best match each block of pixels. */
#ifndef DIMHALL_CELLS_CHOOSER_CELL_FIT_H
#define DIMHALL_CELLS_CHOOSER_CELL_FIT_H

#include "cells/colour/palette.h"
#include "cells/grid.h"
#include "cells/picture.h"

/*
 * Fills as many rows of the grid as the picture has. The picture is as wide as the grid, and was
 * sized for `glyphs`. With 16 colours or fewer, cells of one colour are shaded with patterns, which
 * are ASCII if `glyphs` is GLYPHS_SPACE.
 */
void cell_fit_picture(const Picture *picture, const Palette *palette, GlyphSet glyphs, Grid *grid);

#endif
