#include "render/text/text_pen.h"

#include "cells/ui_colour.h"

static uint8_t colour_number_for(const TextPen *pen, Rgb colour)
{
    const Palette *palette = pen->palette;

    if (palette->mode == COLOURS_NONE)
        return palette_nearest(palette, UI_COLOUR_TEXT);
    colour = brightness_apply(pen->brightness, colour);
    if (!palette_is_small(palette))
        return palette_nearest(palette, colour);

    /* The nearest of a few colours may be black, in which a glyph would not show. */
    const uint8_t number = palette_halftone(palette, colour).colour;
    return number != 0 ? number : palette_nearest(palette, UI_COLOUR_TEXT);
}

/* Unlit walls are blank, so a tone behind them, where there are tones, makes them silhouettes. */
static uint8_t background_at(const TextPen *pen, int x, int y, wchar_t glyph)
{
    enum { NIGHT_COLOUR = 0x00005F };
    const int row_behind = glyph == L'▄' ? int_max(y - 1, 0) : y;
    const bool is_night = pen->painter->textures->level->has_sky && text_pen_has_tones(pen) &&
                          view_slice_at(pen->view, x, row_behind)->kind == SLICE_SKY;

    return palette_nearest(pen->palette, is_night ? NIGHT_COLOUR : RGB_BLACK);
}

void text_pen_put(const TextPen *pen, int x, int y, wchar_t glyph, Rgb colour)
{
    if (x < 0 || x >= pen->view->size.width || y < 0 || y >= pen->view->size.height)
        return;

    const uint8_t background = background_at(pen, x, y, glyph);
    const uint8_t number = glyph == L' ' ? background : colour_number_for(pen, colour);

    /* A font's full block leaves a hairline between rows, which a coloured space does not. */
    if (glyph == L'█' && pen->palette->mode != COLOURS_NONE)
        grid_row(pen->grid, y)[x] = cell_text(L' ', number, number);
    else
        grid_row(pen->grid, y)[x] = cell_text(glyph, number, background);
}
