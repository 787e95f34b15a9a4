#include "ui/text_draw.h"

#include "base/utf8.h"
#include "render/ui_colour.h"

#include <assert.h>
#include <string.h>

typedef struct {
    Rgb fg, bg;
    bool is_highlight; /* inverse on a terminal without colour */
} TextStyleDef;

static const TextStyleDef style_defs[] = {
    [TEXT_PLAIN] = {.fg = UI_COLOUR_TEXT, .bg = UI_COLOUR_PANEL},
    [TEXT_FAINT] = {.fg = UI_COLOUR_FAINT, .bg = UI_COLOUR_PANEL},
    [TEXT_STRONG] = {.fg = UI_COLOUR_GOLD, .bg = UI_COLOUR_PANEL},
    [TEXT_RED] = {.fg = UI_COLOUR_RED, .bg = UI_COLOUR_PANEL},
    [TEXT_GREEN] = {.fg = UI_COLOUR_GREEN, .bg = UI_COLOUR_PANEL},
    [TEXT_BLUE] = {.fg = UI_COLOUR_BLUE, .bg = UI_COLOUR_PANEL},
    [TEXT_VIOLET] = {.fg = UI_COLOUR_VIOLET, .bg = UI_COLOUR_PANEL},
    [TEXT_ORANGE] = {.fg = UI_COLOUR_ORANGE, .bg = UI_COLOUR_PANEL},
    [TEXT_PINK] = {.fg = UI_COLOUR_PINK, .bg = UI_COLOUR_PANEL},
    [TEXT_CHOSEN] = {.fg = UI_COLOUR_PANEL, .bg = UI_COLOUR_GOLD, .is_highlight = true},
    [TEXT_ALARM] = {.fg = UI_COLOUR_PANEL, .bg = UI_COLOUR_RED, .is_highlight = true},
};

TextStyle text_style_of_seat(int seat)
{
    for (int style = 0; style < COUNT_OF(style_defs); style++) {
        if (style_defs[style].fg == ui_colour_of_seat(seat))
            return (TextStyle)style;
    }
    return TEXT_PLAIN;
}

void text_draw_glyph(const TextWriter *writer, int col, int row, wchar_t glyph, TextStyle style)
{
    const bool drawable =
        (glyph >= L' ' && glyph <= L'~') || (!writer->ascii && wcwidth(glyph) == 1);

    if (col < 0 || row < 0 || col >= writer->grid->cols || row >= writer->grid->rows)
        return;

    Cell *cell = &grid_row(writer->grid, row)[col];
    *cell =
        cell_text(drawable ? glyph : L'?', palette_nearest(writer->palette, style_defs[style].fg),
                  palette_nearest(writer->palette, style_defs[style].bg));
    if (style_defs[style].is_highlight && writer->palette->mode == COLOURS_NONE)
        cell->flags |= CELL_INVERSE | CELL_TEXT;
}

void text_draw_fill(const TextWriter *writer, Area area, TextStyle style)
{
    for (int row = area.row; row < area.row + area.rows; row++) {
        for (int col = area.col; col < area.col + area.cols; col++)
            text_draw_glyph(writer, col, row, L' ', style);
    }
}

void text_draw_gauge(const TextWriter *writer, Area area, int value, int max, TextStyle style)
{
    const wchar_t *glyphs = writer->ascii ? L"#." : L"■·";

    for (int i = 0; i < area.cols; i++) {
        const bool full = i * max < value * area.cols;

        text_draw_glyph(writer, area.col + i, area.row, glyphs[!full], full ? style : TEXT_FAINT);
    }
}

int text_draw(const TextWriter *writer, int col, int row, const char *text, TextStyle style)
{
    enum { MAX_GLYPHS = 256 };
    wchar_t glyphs[MAX_GLYPHS];
    const int length = utf8_decode(text, glyphs, MAX_GLYPHS);

    for (int i = 0; i < length; i++)
        text_draw_glyph(writer, col + i, row, glyphs[i], style);
    return col + length;
}

void text_draw_centred(const TextWriter *writer, int row, const char *text, TextStyle style)
{
    const int width = text_width(text);
    const int col = int_max((writer->grid->cols - width) / 2, 0);

    text_draw_fill(writer, (Area){.col = col - 1, .row = row, .cols = width + 2, .rows = 1}, style);
    text_draw(writer, col, row, text, style);
}

bool text_wrap(const char **text, int cols, char *line, size_t capacity)
{
    assert(capacity > 0);

    const char *start = *text + strspn(*text, " ");
    size_t size = 0;
    size_t last_space = 0;

    for (int width = 0; start[size] != '\0' && width < cols && size + UTF8_MAX_BYTES < capacity;
         width++) {
        do
            size++;
        while (utf8_continues(start[size]) && size + 1 < capacity);
        if (start[size] == ' ' || start[size] == '\0')
            last_space = size;
    }
    size = last_space > 0 ? last_space : size;
    memcpy(line, start, size);
    line[size] = '\0';
    *text = start + size;
    return size > 0;
}

int text_width(const char *text)
{
    return utf8_length(text, strlen(text));
}
