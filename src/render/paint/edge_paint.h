/* Picks out the edges of steps and drops, which from a low eye would otherwise all but vanish. */
#ifndef DIMHALL_RENDER_PAINT_EDGE_PAINT_H
#define DIMHALL_RENDER_PAINT_EDGE_PAINT_H

#include "render/paint/painter.h"

/* Lightens the first pixel of each ray's strip, once floors and walls have been painted. */
void edge_paint(const Painter *painter, Picture *picture);

#endif
