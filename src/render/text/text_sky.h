/* The sky of the ascii and shade looks. */
#ifndef DIMHALL_RENDER_TEXT_TEXT_SKY_H
#define DIMHALL_RENDER_TEXT_TEXT_SKY_H

#include "render/text/text_pen.h"

/* Draws the stars and the moon, or the level's own picture, on a view that is blank there. */
void text_sky_draw(const TextPen *pen);

#endif
