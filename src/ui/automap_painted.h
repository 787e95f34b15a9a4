/* The automap as shapes on a canvas. automap.h declares automap_paint. */
#ifndef DIMHALL_UI_AUTOMAP_PAINTED_H
#define DIMHALL_UI_AUTOMAP_PAINTED_H

#include "ui/automap.h"

/* The tile that automap_paint shows at a cell of the window. */
TileCoord automap_painted_coord_at(const Automap *automap, int col, int row);

#endif
