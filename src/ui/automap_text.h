/* The automap's walls, floors and route as text. */
#ifndef DIMHALL_UI_AUTOMAP_TEXT_H
#define DIMHALL_UI_AUTOMAP_TEXT_H

#include "ui/automap_layout.h"

void automap_text_draw(const Automap *automap, const MapLayout *layout, const TextWriter *writer);

#endif
