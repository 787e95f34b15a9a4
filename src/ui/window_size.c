#include "ui/window_size.h"

#include <stdio.h>

enum { LINE_CAPACITY = 32 };

void window_size_draw_too_small(const TextWriter *writer)
{
    char needed[LINE_CAPACITY];

    snprintf(needed, sizeof needed, "need %dx%d", MIN_WINDOW_COLS, MIN_WINDOW_ROWS);
    text_draw_fill(
        writer, (Area){.col = 0, .row = 0, .cols = writer->grid->cols, .rows = writer->grid->rows},
        TEXT_PLAIN);
    text_draw(writer, 0, 0, "Too small", TEXT_STRONG);
    text_draw(writer, 0, 1, needed, TEXT_PLAIN);
}
