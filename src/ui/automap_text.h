/* The automap as text in a frame. automap.h declares automap_write. */
#ifndef DIMHALL_UI_AUTOMAP_TEXT_H
#define DIMHALL_UI_AUTOMAP_TEXT_H

#include "ui/automap.h"

/* The tile that automap_write shows at a cell of the window. */
TileCoord automap_text_coord_at(const Automap *automap, int col, int row);

#endif
