/* The smallest window that can be played in, and the notice for a smaller one. */
#ifndef DIMHALL_UI_WINDOW_SIZE_H
#define DIMHALL_UI_WINDOW_SIZE_H

#include "ui/text_draw.h"

enum { MIN_WINDOW_COLS = 20, MIN_WINDOW_ROWS = 6 };

/* False if a window is too small to play in. */
static inline bool window_size_is_playable(int cols, int rows)
{
    return cols >= MIN_WINDOW_COLS && rows >= MIN_WINDOW_ROWS;
}

/* Fills the grid with a notice of the size that is needed. */
void window_size_draw_too_small(const TextWriter *writer);

#endif
