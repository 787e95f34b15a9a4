#include "ui/text_draw.h"

#include "base/utf8.h"

#include <string.h>

static const struct {
    Rgb fg, bg;
} faces[] = {
    [FACE_PLAIN] = {INK_TEXT, INK_PANEL},    [FACE_FAINT] = {INK_FAINT, INK_PANEL},
    [FACE_STRONG] = {INK_GOLD, INK_PANEL},   [FACE_RED] = {INK_RED, INK_PANEL},
    [FACE_GREEN] = {INK_GREEN, INK_PANEL},   [FACE_BLUE] = {INK_BLUE, INK_PANEL},
    [FACE_VIOLET] = {INK_VIOLET, INK_PANEL}, [FACE_ORANGE] = {INK_ORANGE, INK_PANEL},
    [FACE_PINK] = {INK_PINK, INK_PANEL},     [FACE_CHOSEN] = {INK_PANEL, INK_GOLD},
    [FACE_ALARM] = {INK_PANEL, INK_RED},
};

Face quill_face_of_seat(int seat)
{
    for (Face face = FACE_PLAIN; face < FACE_CHOSEN; face++) {
        if (faces[face].fg == ink_of_seat(seat))
            return face;
    }
    return FACE_PLAIN;
}

void quill_put(const Quill *quill, int col, int row, wchar_t glyph, Face face)
{
    const bool drawable =
        (glyph >= L' ' && glyph <= L'~') || (!quill->ascii && wcwidth(glyph) == 1);

    if (col < 0 || row < 0 || col >= quill->grid->cols || row >= quill->grid->rows)
        return;

    Cell *cell = &grid_row(quill->grid, row)[col];
    *cell = cell_text(drawable ? glyph : L'?', palette_nearest(quill->palette, faces[face].fg),
                      palette_nearest(quill->palette, faces[face].bg));
    if (face >= FACE_CHOSEN && quill->palette->mode == COLORS_NONE)
        cell->flags |= CELL_INVERSE | CELL_TEXT;
}

void quill_fill(const Quill *quill, Area area, Face face)
{
    for (int row = area.row; row < area.row + area.rows; row++) {
        for (int col = area.col; col < area.col + area.cols; col++)
            quill_put(quill, col, row, L' ', face);
    }
}

void quill_gauge(const Quill *quill, Area area, int value, int most, Face face)
{
    const wchar_t *glyphs = quill->ascii ? L"#." : L"■·";

    for (int i = 0; i < area.cols; i++) {
        const bool full = i * most < value * area.cols;

        quill_put(quill, area.col + i, area.row, glyphs[!full], full ? face : FACE_FAINT);
    }
}

int quill_write(const Quill *quill, int col, int row, const char *text, Face face)
{
    enum { LONGEST = 256 };
    wchar_t glyphs[LONGEST];
    const int length = utf8_decode(text, glyphs, LONGEST);

    for (int i = 0; i < length; i++)
        quill_put(quill, col + i, row, glyphs[i], face);
    return col + length;
}

void quill_write_centred(const Quill *quill, int row, const char *text, Face face)
{
    const int width = quill_width(text);
    const int col = int_max((quill->grid->cols - width) / 2, 0);

    quill_fill(quill, (Area){col - 1, row, width + 2, 1}, face);
    quill_write(quill, col, row, text, face);
}

bool quill_wrap(const char **text, int cols, char *line, size_t capacity)
{
    const char *start = *text + strspn(*text, " ");
    size_t size = 0;
    size_t last_space = 0;

    for (int width = 0; start[size] != '\0' && width < cols && size + UTF8_MOST_BYTES < capacity;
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

int quill_width(const char *text)
{
    return utf8_length(text, strlen(text));
}
