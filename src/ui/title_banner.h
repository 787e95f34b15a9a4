/* The game's name in large letters, for the title screen. */
#ifndef DIMHALL_UI_TITLE_BANNER_H
#define DIMHALL_UI_TITLE_BANNER_H

#include "ui/text_draw.h"

/* The rows from the top of a window that it takes, with its margins. */
int banner_rows(int cols, int rows);

/* Over whatever the grid holds. */
void banner_draw(const TextWriter *writer);

#endif
