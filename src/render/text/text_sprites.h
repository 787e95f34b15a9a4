/* The sprites and hands of the ascii and shade looks, drawn as sketches. */
#ifndef DIMHALL_RENDER_TEXT_TEXT_SPRITES_H
#define DIMHALL_RENDER_TEXT_TEXT_SPRITES_H

#include "render/text/text_pen.h"

/* What a player holds. It stands on the bottom edge of the view. */
typedef struct {
    ArtId art;
    float across; /* of its middle, as a share of the view's width */
    bool is_dark;
} HeldSketch;

/* Draws the view's grates and billboards, but for decor that has no sketch. */
void text_sprites_draw(const TextPen *pen);

void text_sprites_draw_held(const TextPen *pen, HeldSketch held);

#endif
