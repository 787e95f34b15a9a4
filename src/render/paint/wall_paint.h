/* Paints the walls and doors of a view. */
#ifndef DIMHALL_RENDER_PAINT_WALL_PAINT_H
#define DIMHALL_RENDER_PAINT_WALL_PAINT_H

#include "render/paint/painter.h"

/* Paints the first pixel of each ray's strip. The picture has the size of the painter's view. */
void wall_paint(const Painter *painter, Picture *picture);

/* Paints the bars of one of the view's grates over what is there, across the whole of its strip. */
void wall_paint_grate(const Painter *painter, Picture *picture, const Slice *grate);

#endif
