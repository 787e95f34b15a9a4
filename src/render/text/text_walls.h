/* The walls and doors of the ascii and shade looks. */
#ifndef DIMHALL_RENDER_TEXT_TEXT_WALLS_H
#define DIMHALL_RENDER_TEXT_TEXT_WALLS_H

#include "render/text/text_pen.h"

/* Outlines every wall, and fills those that are lit with a glyph that is denser when near. */
void text_walls_draw(const TextPen *pen);

#endif
