/* The letters on the automap, whether it is painted or written, and their legend. */
#ifndef DIMHALL_UI_AUTOMAP_MARKS_H
#define DIMHALL_UI_AUTOMAP_MARKS_H

#include "ui/automap_layout.h"

void automap_marks_draw(const Automap *automap, const MapLayout *layout, const TextWriter *writer);

/* Fills the columns right of the plan, if there are any. `keys` is lines that end with '\n'. */
void automap_marks_draw_legend(const Automap *automap, const MapLayout *layout,
                               const TextWriter *writer, const char *keys);

#endif
