#include "render/text/text_overlay.h"

enum { MIN_DRAWN_PEAK = 56, MIN_SOLID_LUMA = 150 };

static wchar_t glyph_of(const TextPen *pen, Rgb colour)
{
    if (rgb_luma(colour) >= MIN_SOLID_LUMA)
        return pen->has_blocks ? L'█' : L'M';
    return pen->has_blocks ? L'▒' : L'o';
}

void text_overlay_draw(const TextPen *pen, const Picture *picture)
{
    const int last = picture->size.width - 1;

    for (int y = 0; y < picture->size.height; y++) {
        const Rgb *row = picture_row(picture, y);

        for (int x = 0; x <= last; x++) {
            if (rgb_max_channel(row[x]) >= MIN_DRAWN_PEAK)
                text_pen_put(pen, x, y, glyph_of(pen, row[x]), row[x]);
            else if ((row[int_max(x - 1, 0)] | row[x] | row[int_min(x + 1, last)]) != RGB_BLACK)
                text_pen_put(pen, x, y, L' ', RGB_BLACK);
        }
    }
}
