/* Paints the floor and the ceiling of a view. */
#ifndef DIMHALL_RENDER_PAINT_FLOOR_PAINT_H
#define DIMHALL_RENDER_PAINT_FLOOR_PAINT_H

#include "render/paint/painter.h"

/*
 * Paints at least the first pixel of each ray's strip, wherever no wall will cover it. The picture
 * has the size of the painter's view.
 */
void floor_paint(const Painter *painter, Picture *picture);

#endif
