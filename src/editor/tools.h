/* What the tools do at the cursor, whether a key or the mouse uses them. */
#ifndef DIMHALL_EDITOR_TOOLS_H
#define DIMHALL_EDITOR_TOOLS_H

#include "editor/editor.h"

void tools_choose(Editor *editor, Tool tool);

/* Goes from things to floors to ceilings, and round again. */
void tools_next_layer(Editor *editor);

/* Makes a thing the brush, and takes up a tool that can draw it. */
void tools_pick(Editor *editor, Thing thing);

/* Makes what is at the cursor the brush: its thing, or its height. */
void tools_pick_up(Editor *editor);

/* Makes a height the brush, as for height_painting.h. Among things it does nothing. */
void tools_pick_height(Editor *editor, int height);

/* Raises the selection, or else the tile at the cursor, by `step` quarters; among things its floor.
 */
void tools_raise(Editor *editor, int step);

/* Opens the sky over the same, or roofs it again. */
void tools_toggle_sky(Editor *editor);

/* Draws, sets a corner, finishes a figure or a selection, or puts the clipping down. */
void tools_apply(Editor *editor);

/* Draws with the brush from a tile to the cursor, as part of an edit that is not yet committed. */
bool tools_stroke(Editor *editor, TileCoord from);

/* The figure from the anchor to the cursor. */
Figure tools_figure(const Editor *editor);

/* Turns the selection, or else the tile at the cursor, into floor, or the usual height. */
void tools_erase(Editor *editor);

/* Picks the selection up, to be put down elsewhere. */
void tools_lift(Editor *editor, bool is_move);

/* Flips the clipping, or else the selection where it is, or else the whole level. */
void tools_mirror(Editor *editor, bool swaps_east_and_west);

#endif
