/* The automap's walls, floors and route as shapes on a picture. */
#ifndef DIMHALL_UI_AUTOMAP_PAINT_H
#define DIMHALL_UI_AUTOMAP_PAINT_H

#include "ui/automap_layout.h"

/* Paints over all of a picture of the view's size. */
void automap_paint(const Automap *automap, const MapLayout *layout, Picture *picture,
                   const LevelTextures *textures);

#endif
