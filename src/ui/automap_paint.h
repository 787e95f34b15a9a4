/* The automap as shapes painted on the picture. */
#ifndef DIMHALL_UI_AUTOMAP_PAINT_H
#define DIMHALL_UI_AUTOMAP_PAINT_H

#include "ui/automap_contents.h"

/* Paints the map over the picture of the view. */
void automap_paint(const Automap *automap, Picture *picture, const LevelTextures *textures);

/* The tile that automap_paint shows at a cell of the window. */
TileCoord automap_paint_coord_at(const Automap *automap, int col, int row);

#endif
