/*
 * Reads and changes the heights of a document's tiles. Heights are as in a Tile: in quarters, or
 * for a ceiling also CEILING_USUAL or CEILING_SKY. No change leaves a ceiling at or below its
 * floor.
 */
#ifndef DIMHALL_EDITOR_DOCUMENT_HEIGHT_PAINTING_H
#define DIMHALL_EDITOR_DOCUMENT_HEIGHT_PAINTING_H

#include "editor/document/painting.h"

/* What is no height reads as the usual one. */
int height_painting_get(DocumentCell cell, HeightGrid grid);

/* The same, with a usual ceiling worked out from its floor. */
int height_painting_resolve(DocumentCell cell, HeightGrid grid);

void height_painting_figure(Document *document, Figure figure, HeightGrid grid, int height);

/* Over the tiles of the same height that can be reached from this one, as far as walls and doors.
 */
void height_painting_fill(Document *document, TileCoord from, HeightGrid grid, int height);

/*
 * Moves heights up or down by a quarter, for a `step` of 1 or -1. No floor is below zero, so to
 * lower one from there raises all the rest of the level, and then it returns true.
 */
bool height_painting_step(Document *document, TileRect rect, HeightGrid grid, int step);

/*
 * Makes steps of the rectangle between two tiles, along its longer side, from the floor of one to
 * that of the other. If those are level it climbs a quarter with each tile. Walls are left alone.
 * False if the steps are too tall to climb.
 */
bool height_painting_stair(Document *document, TileCoord from, TileCoord to);

#endif
