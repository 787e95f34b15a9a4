/* The floor and ceiling of the ascii and shade looks. */
#ifndef DIMHALL_RENDER_TEXT_TEXT_FLOOR_H
#define DIMHALL_RENDER_TEXT_TEXT_FLOOR_H

#include "render/text/text_pen.h"

/* Fills the view. The ceiling and dark floor are blank, lit floor is dotted, and hazards ripple. */
void text_floor_draw(const TextPen *pen);

#endif
