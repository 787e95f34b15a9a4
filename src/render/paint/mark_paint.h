/* Paints the marks that lie on floors. */
#ifndef DIMHALL_RENDER_PAINT_MARK_PAINT_H
#define DIMHALL_RENDER_PAINT_MARK_PAINT_H

#include "render/paint/painter.h"

/* Paints the first pixel of each strip, over floors that are painted already. */
void mark_paint(const Painter *painter, Picture *picture);

#endif
