#include "ui/quill.h"

#include "base/utf8.h"

#include <string.h>

void quill_put(const Quill *quill, int col, int row, wchar_t glyph, Face face)
{
    static const struct {
        Rgb fg, bg;
    } faces[] = {[FACE_PLAIN] = {INK_TEXT, INK_PANEL},
                 [FACE_FAINT] = {INK_FAINT, INK_PANEL},
                 [FACE_STRONG] = {INK_GOLD, INK_PANEL},
                 [FACE_CHOSEN] = {INK_PANEL, INK_GOLD}};
    const bool drawable =
        (glyph >= L' ' && glyph <= L'~') || (!quill->ascii && wcwidth(glyph) == 1);

    if (col < 0 || row < 0 || col >= quill->grid->cols || row >= quill->grid->rows)
        return;

    Cell *cell = &grid_row(quill->grid, row)[col];
    *cell = cell_text(drawable ? glyph : L'?', palette_nearest(quill->palette, faces[face].fg),
                      palette_nearest(quill->palette, faces[face].bg));
    if (face == FACE_CHOSEN && quill->palette->mode == COLORS_NONE)
        cell->flags |= CELL_INVERSE | CELL_TEXT;
}

void quill_fill(const Quill *quill, Area area, Face face)
{
    for (int row = area.row; row < area.row + area.rows; row++) {
        for (int col = area.col; col < area.col + area.cols; col++)
            quill_put(quill, col, row, L' ', face);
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

int quill_width(const char *text)
{
    return utf8_length(text, strlen(text));
}
