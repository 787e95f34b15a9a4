/* Paints one sprite into the picture, as finely as the economy allows. */
#ifndef DIMHALL_RENDER_BILLBOARD_H
#define DIMHALL_RENDER_BILLBOARD_H

#include "render/view_paint.h"

void billboard_paint(const Painter *painter, Picture *picture, const Billboard *billboard);

#endif
