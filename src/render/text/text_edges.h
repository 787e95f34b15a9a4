/* The outlines of the ascii and shade looks: the ends of walls, their corners, and drops. */
#ifndef DIMHALL_RENDER_TEXT_TEXT_EDGES_H
#define DIMHALL_RENDER_TEXT_TEXT_EDGES_H

#include "render/text/text_pen.h"

/* True if two slices stand on the same grid line, facing the same way. */
bool text_edges_are_in_plane(const Slice *a, const Slice *b);

/* Where a height of a slice lies, in rows from the top. A wall is never less than a row high. */
static inline float text_edges_row_of(const View *view, const Slice *slice, Fixed height)
{
    return view_y_of(view, height, fmaxf(slice->height, 1));
}

/* Draws the top and the bottom of a wall in column `x`, or the edge of a floor or ceiling. */
void text_edges_draw_lines(const TextPen *pen, const Slice *slice, int x, Rgb colour);

/* The same for a wall in half blocks, which meet the shade blocks with no gap. */
void text_edges_draw_blocks(const TextPen *pen, const Slice *wall, int x, Rgb colour);

#endif
