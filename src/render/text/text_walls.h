/* The walls and doors of the ascii and shade looks. */
#ifndef DIMHALL_RENDER_TEXT_TEXT_WALLS_H
#define DIMHALL_RENDER_TEXT_TEXT_WALLS_H

#include "render/text/text_pen.h"

/* Outlines every wall, and fills those that are lit with a glyph that is denser when near. */
void text_walls_draw(const TextPen *pen);

/* Draws the bars of one of the view's grates over what is there. */
void text_walls_draw_grate(const TextPen *pen, const Slice *grate);

#endif
