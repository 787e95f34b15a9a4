/* Small things drawn over the view: the link's figures and the crosshair. */
#ifndef DIMHALL_UI_VIEW_OVERLAYS_H
#define DIMHALL_UI_VIEW_OVERLAYS_H

#include "ui/text_draw.h"

typedef struct {
    int fps;
    int bytes_per_second;
    Micros round_trip;   /* NEVER if unknown */
    const char *quality; /* borrowed */
} LinkFigures;

/* Writes the figures on the first row. */
void view_overlays_draw_link(const TextWriter *writer, LinkFigures figures);

/* Draws the crosshair in the middle of a view of `view_rows`, which the grid must contain. */
void view_overlays_draw_crosshair(const TextWriter *writer, int view_rows, bool on_target);

#endif
