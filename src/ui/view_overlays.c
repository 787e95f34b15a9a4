#include "ui/view_overlays.h"

#include "render/ui_colour.h"

#include <assert.h>
#include <stdio.h>

enum { LINE_CAPACITY = 96 };

void view_overlays_draw_link(const TextWriter *writer, LinkFigures figures)
{
    enum { KILO = 1000 };
    char round_trip[LINE_CAPACITY / 4] = "?";
    char line[LINE_CAPACITY];

    if (figures.round_trip != NEVER)
        snprintf(round_trip, sizeof round_trip, "%d", (int)(figures.round_trip / MILLISECONDS(1)));
    snprintf(line, sizeof line, " %2d fps %6.1f kB/s %4s ms  %-12s ", figures.fps,
             (double)figures.bytes_per_second / KILO, round_trip, figures.quality);
    text_draw(writer, 0, 0, line, TEXT_PLAIN);
}

void view_overlays_draw_crosshair(const TextWriter *writer, int view_rows, bool on_target)
{
    assert(writer->grid->cols > 0 && view_rows / 2 < writer->grid->rows);

    enum { MAX_DARK_LUMA = 150 };
    const int col = writer->grid->cols / 2;
    const int row = view_rows / 2;
    const uint8_t bg = grid_row(writer->grid, row)[col].bg;
    const Rgb colour =
        rgb_luma(writer->palette->colours[bg]) > MAX_DARK_LUMA ? RGB_BLACK : UI_COLOUR_TEXT;

    text_draw_cell(
        writer->grid, col, row,
        cell_text(on_target ? L'X' : L'+', palette_nearest(writer->palette, colour), bg));
}
