/* The letters on the automap, whether it is painted or written, and their legend. */
#ifndef DIMHALL_UI_AUTOMAP_MARKS_H
#define DIMHALL_UI_AUTOMAP_MARKS_H

#include "ui/automap_layout.h"

/*
 * Writes the marks on the plan, and a legend of those in the columns right of it, if there are any.
 * Under that go as many as fit of `keys`, which is lines that end with '\n'.
 */
void automap_marks_draw(const Automap *automap, const MapLayout *layout, const TextWriter *writer,
                        const char *keys);

#endif
