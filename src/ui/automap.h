/* The map of what has been seen, with north up. */
#ifndef DIMHALL_UI_AUTOMAP_H
#define DIMHALL_UI_AUTOMAP_H

#include "ui/automap_layout.h"

/*
 * Fills the view's rows of the writer's grid, and may use the renderer's picture to do so. `keys`
 * goes under the legend, and is lines that end with '\n'.
 */
void automap_draw(const Automap *automap, Renderer *renderer, const TextWriter *writer,
                  const char *keys);

/* Differs whenever the map would. */
Hash automap_signature(const Automap *automap);

#endif
