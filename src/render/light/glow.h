/* Light drawn over the view: glows, and halos round lamps. */
#ifndef DIMHALL_RENDER_LIGHT_GLOW_H
#define DIMHALL_RENDER_LIGHT_GLOW_H

#include "render/paint/canvas.h"
#include "render/view.h"

/* Adds light that fades to nothing at `radius`. It changes the canvas's fill. */
void glow_draw(Canvas *canvas, Point centre, float radius, Rgba colour);

/* Adds a halo round each sprite in view that has one, dimmed by how much of it walls hide. */
void glow_draw_halos(Picture *picture, const View *view);

#endif
