/*
 * Cuts each column of a view into slices. A column begins as one window of rows, which each
 * boundary along its ray narrows: floor and ceiling up to the boundary, then riser and lintel. A
 * roof that can be seen both under and over splits a window in two. What is left at the end is sky.
 */
#ifndef DIMHALL_RENDER_SLICES_H
#define DIMHALL_RENDER_SLICES_H

#include "render/view.h"

/* Fills the columns, slices and grates of a view whose camera, projection and light are set. */
void slices_cast(View *view, const Game *game);

#endif
