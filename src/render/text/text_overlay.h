/* Turns what is painted in front of the world, such as a shadow lock, into glyphs. */
#ifndef DIMHALL_RENDER_TEXT_TEXT_OVERLAY_H
#define DIMHALL_RENDER_TEXT_TEXT_OVERLAY_H

#include "render/text/text_pen.h"

/* The picture has the view's size, and covers the view wherever it is not black. */
void text_overlay_draw(const TextPen *pen, const Picture *picture);

#endif
