/* Paints the sky of a view. It is one colour for each row of cells, so it costs few bytes. */
#ifndef DIMHALL_RENDER_PAINT_SKY_PAINT_H
#define DIMHALL_RENDER_PAINT_SKY_PAINT_H

#include "render/paint/painter.h"

/* Paints the first pixel of each ray's strip, where it shows sky. */
void sky_paint(const Painter *painter, Picture *picture);

#endif
