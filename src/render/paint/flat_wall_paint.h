/* Paints a lit wall without its texture, for the columns look and the slowest links. */
#ifndef DIMHALL_RENDER_PAINT_FLAT_WALL_PAINT_H
#define DIMHALL_RENDER_PAINT_FLAT_WALL_PAINT_H

#include "render/paint/painter.h"

void flat_wall_paint(const Painter *painter, Picture *picture, const Slice *wall);

#endif
