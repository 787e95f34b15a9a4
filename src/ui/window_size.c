#include "ui/window_size.h"

#include <stdio.h>

void window_size_draw_too_small(const TextWriter *writer)
{
    char needed[sizeof "need 999x999"];

    snprintf(needed, sizeof needed, "need %dx%d", MIN_WINDOW_COLS, MIN_WINDOW_ROWS);
    text_draw_clear(writer);
    text_draw(writer, 0, 0, "Too small", TEXT_STRONG);
    text_draw(writer, 0, 1, needed, TEXT_PLAIN);
}
