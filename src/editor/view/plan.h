/* Draws the level from above, two columns to a tile. */
#ifndef DIMHALL_EDITOR_VIEW_PLAN_H
#define DIMHALL_EDITOR_VIEW_PLAN_H

#include "editor/editor.h"

/* Scrolls to keep the cursor in sight, and fills the area. */
void plan_draw(Editor *editor, const TextWriter *writer, Area area);

/* The tile at a cell of the window. It may lie outside the level. */
TileCoord plan_coord_at(const Editor *editor, Area area, int col, int row);

#endif
