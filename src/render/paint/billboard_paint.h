/* Paints one sprite into the picture, as finely as the detail cuts allow. */
#ifndef DIMHALL_RENDER_PAINT_BILLBOARD_PAINT_H
#define DIMHALL_RENDER_PAINT_BILLBOARD_PAINT_H

#include "render/billboards.h"
#include "render/paint/painter.h"

/* The billboard is one of the painter's view, and the picture has the size of that view. */
void billboard_paint(const Painter *painter, Picture *picture, const Billboard *billboard,
                     const OpponentMask *mask);

#endif
