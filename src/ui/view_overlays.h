/* Small things drawn over the view: the link's figures, the position and the crosshair. */
#ifndef DIMHALL_UI_VIEW_OVERLAYS_H
#define DIMHALL_UI_VIEW_OVERLAYS_H

#include "render/view.h"
#include "ui/text_draw.h"

typedef struct {
    int fps;
    int bytes_per_second;
    Micros round_trip;   /* NEVER if unknown */
    const char *quality; /* borrowed */
} LinkFigures;

/* Writes the figures on the first row. */
void view_overlays_draw_link(const TextWriter *writer, LinkFigures figures);

/* Writes the player's position and heading, and the name of the look, on the second row. */
void view_overlays_draw_position(const TextWriter *writer, const Player *player, const char *look);

/*
 * Draws the crosshair in the middle of a view that the grid contains, and an X on the opponent that
 * a shot would strike. `target` is that one's position, or NULL.
 */
void view_overlays_draw_crosshair(const TextWriter *writer, const View *view, const Vec *target);

/* Puts a ? over each suspicious enemy in view, and a ! over each lit one that hunts. */
void view_overlays_draw_moods(const TextWriter *writer, const View *view);

#endif
