/* What the tools do at the cursor, whether a key or the mouse uses them. */
#ifndef DIMHALL_EDITOR_TOOLS_H
#define DIMHALL_EDITOR_TOOLS_H

#include "editor/editor.h"

void tools_choose(Editor *editor, Tool tool);

/* Draws, sets a corner, finishes a figure or a selection, or puts the clipping down. */
void tools_apply(Editor *editor);

/* Draws with the brush from a tile to the cursor, as part of an edit that is not yet committed. */
bool tools_stroke(Editor *editor, TileCoord from);

/* The figure from the anchor to the cursor. */
Figure tools_figure(const Editor *editor);

/* Turns the selection, or else the tile at the cursor, into floor. */
void tools_erase(Editor *editor);

/* Picks the selection up, to be put down elsewhere. */
void tools_lift(Editor *editor, bool is_move);

/* Flips the clipping, or else the selection where it is, or else the whole level. */
void tools_mirror(Editor *editor, bool swaps_east_and_west);

#endif
