/* Paints the floor and the ceiling of a view. */
#ifndef DIMHALL_RENDER_PAINT_FLOOR_PAINT_H
#define DIMHALL_RENDER_PAINT_FLOOR_PAINT_H

#include "render/paint/painter.h"

/*
 * Paints the first pixel of each ray's strip, where it shows a floor or a ceiling. The picture
 * has the size of the painter's view.
 */
void floor_paint(const Painter *painter, Picture *picture);

#endif
