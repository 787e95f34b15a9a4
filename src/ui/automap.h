/* The map of what has been seen, round the player and with north up. */
#ifndef DIMHALL_UI_AUTOMAP_H
#define DIMHALL_UI_AUTOMAP_H

#include "ui/automap_paint.h"
#include "ui/automap_text.h"

/* True if the style calls for automap_paint, and false if it calls for automap_text_draw. */
bool automap_is_painted(const Automap *automap);

/* The tile that is shown at a cell of the window. It may lie outside the level. */
TileCoord automap_coord_at(const Automap *automap, int col, int row);

#endif
