/* Turns a view into a picture: textured, as flat colour columns, or anything between. */
#ifndef DIMHALL_RENDER_PAINT_VIEW_PAINT_H
#define DIMHALL_RENDER_PAINT_VIEW_PAINT_H

#include "render/paint/painter.h"

/* Fills every pixel of a picture that has the size of the painter's view. */
void view_paint(const Painter *painter, Picture *picture);

#endif
