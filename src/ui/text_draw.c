#include "ui/text_draw.h"

#include "base/utf8.h"

#include <string.h>

static const struct {
    Rgb fg, bg;
} faces[] = {
    [TEXT_PLAIN] = {INK_TEXT, INK_PANEL},    [TEXT_FAINT] = {INK_FAINT, INK_PANEL},
    [TEXT_STRONG] = {INK_GOLD, INK_PANEL},   [TEXT_RED] = {INK_RED, INK_PANEL},
    [TEXT_GREEN] = {INK_GREEN, INK_PANEL},   [TEXT_BLUE] = {INK_BLUE, INK_PANEL},
    [TEXT_VIOLET] = {INK_VIOLET, INK_PANEL}, [TEXT_ORANGE] = {INK_ORANGE, INK_PANEL},
    [TEXT_PINK] = {INK_PINK, INK_PANEL},     [TEXT_CHOSEN] = {INK_PANEL, INK_GOLD},
    [TEXT_ALARM] = {INK_PANEL, INK_RED},
};

TextStyle text_style_of_seat(int seat)
{
    for (TextStyle face = TEXT_PLAIN; face < TEXT_CHOSEN; face++) {
        if (faces[face].fg == ink_of_seat(seat))
            return face;
    }
    return TEXT_PLAIN;
}

void text_draw_glyph(const TextWriter *writer, int col, int row, wchar_t glyph, TextStyle face)
{
    const bool drawable =
        (glyph >= L' ' && glyph <= L'~') || (!writer->ascii && wcwidth(glyph) == 1);

    if (col < 0 || row < 0 || col >= writer->grid->cols || row >= writer->grid->rows)
        return;

    Cell *cell = &grid_row(writer->grid, row)[col];
    *cell = cell_text(drawable ? glyph : L'?', palette_nearest(writer->palette, faces[face].fg),
                      palette_nearest(writer->palette, faces[face].bg));
    if (face >= TEXT_CHOSEN && writer->palette->mode == COLORS_NONE)
        cell->flags |= CELL_INVERSE | CELL_TEXT;
}

void text_draw_fill(const TextWriter *writer, Area area, TextStyle face)
{
    for (int row = area.row; row < area.row + area.rows; row++) {
        for (int col = area.col; col < area.col + area.cols; col++)
            text_draw_glyph(writer, col, row, L' ', face);
    }
}

void text_draw_gauge(const TextWriter *writer, Area area, int value, int max, TextStyle face)
{
    const wchar_t *glyphs = writer->ascii ? L"#." : L"■·";

    for (int i = 0; i < area.cols; i++) {
        const bool full = i * max < value * area.cols;

        text_draw_glyph(writer, area.col + i, area.row, glyphs[!full], full ? face : TEXT_FAINT);
    }
}

int text_draw(const TextWriter *writer, int col, int row, const char *text, TextStyle face)
{
    enum { LONGEST = 256 };
    wchar_t glyphs[LONGEST];
    const int length = utf8_decode(text, glyphs, LONGEST);

    for (int i = 0; i < length; i++)
        text_draw_glyph(writer, col + i, row, glyphs[i], face);
    return col + length;
}

void text_draw_centred(const TextWriter *writer, int row, const char *text, TextStyle face)
{
    const int width = text_width(text);
    const int col = int_max((writer->grid->cols - width) / 2, 0);

    text_draw_fill(writer, (Area){col - 1, row, width + 2, 1}, face);
    text_draw(writer, col, row, text, face);
}

bool text_wrap(const char **text, int cols, char *line, size_t capacity)
{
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
