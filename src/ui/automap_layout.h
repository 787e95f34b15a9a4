/* Which tiles the automap shows, and on which cells. */
#ifndef DIMHALL_UI_AUTOMAP_LAYOUT_H
#define DIMHALL_UI_AUTOMAP_LAYOUT_H

#include "ui/automap_contents.h"
#include "ui/text_draw.h"

/* A tile is half as many rows as columns, which makes it square. */
typedef struct {
    int tile_cols;
    TileCoord first; /* the top left tile */
    TileCoord size;  /* in tiles, counting any that is cut by the edge */
    int cols, rows;  /* of the plan, from the window's top left; the legend has the rest */
} MapLayout;

MapLayout automap_layout(const Automap *automap);

/* The next value for Automap.zoom, closer if `step` is 1 and further if it is -1. */
int automap_layout_next_zoom(const Automap *automap, int step);

/* The tile that is shown at a cell of the window. It may lie outside the level. */
TileCoord automap_layout_coord_at(const MapLayout *layout, int col, int row);

/*
 * Writes two characters in the middle of a tile, or only the first if the tile is that narrow.
 * False if the tile is off the plan.
 */
bool automap_layout_write(const MapLayout *layout, const TextWriter *writer, TileCoord coord,
                          const char *text, TextStyle style);

#endif
