/* The automap as text in a frame. */
#ifndef DIMHALL_UI_AUTOMAP_TEXT_H
#define DIMHALL_UI_AUTOMAP_TEXT_H

#include "ui/automap_contents.h"
#include "ui/text_draw.h"

/* Writes the map as text in a frame. */
void automap_text_draw(const Automap *automap, const TextWriter *writer);

/* The tile that automap_text_draw shows at a cell of the window. */
TileCoord automap_write_coord_at(const Automap *automap, int col, int row);

#endif
