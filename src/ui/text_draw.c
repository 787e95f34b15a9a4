#include "ui/text_draw.h"

#include "cells/ui_colour.h"
#include "ui/grapheme.h"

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

static void blank_half(Cell *half)
{
    const bool is_inverse = half->flags & CELL_INVERSE;

    *half = cell_text(L' ', half->fg, half->bg);
    if (is_inverse)
        half->flags |= CELL_INVERSE | CELL_TEXT;
}

void text_draw_cell(Grid *grid, int col, int row, Cell cell)
{
    assert(col >= 0 && col < grid->cols && row >= 0 && row < grid->rows);

    Cell *cells = grid_row(grid, row);
    if (col > 0 && (cells[col].flags & CELL_WIDE_TAIL))
        blank_half(&cells[col - 1]);
    else if (col + 1 < grid->cols && (cells[col + 1].flags & CELL_WIDE_TAIL))
        blank_half(&cells[col + 1]);
    cells[col] = cell;
}

static Cell styled_cell(const TextWriter *writer, wchar_t glyph, TextStyle style)
{
    Cell cell = cell_text(glyph, palette_nearest(writer->palette, style_defs[style].fg),
                          palette_nearest(writer->palette, style_defs[style].bg));

    if (style_defs[style].is_highlight && writer->palette->mode == COLOURS_NONE)
        cell.flags |= CELL_INVERSE | CELL_TEXT;
    return cell;
}

static void draw_grapheme(const TextWriter *writer, int col, int row, Grapheme grapheme,
                          TextStyle style)
{
    Grid *grid = writer->grid;
    const bool fits = col >= 0 && col + grapheme.cols <= grid->cols;

    if (row < 0 || row >= grid->rows)
        return;
    if (grapheme.cols > 1) {
        for (int at = int_max(col, 0); at < int_min(col + grapheme.cols, grid->cols); at++)
            text_draw_cell(grid, at, row, styled_cell(writer, L' ', style));
    }
    if (!fits)
        return;
    if (writer->ascii)
        grapheme = grapheme_of(grapheme.glyph <= L'~' ? grapheme.glyph : L'?');

    Cell cell = styled_cell(writer, grapheme.glyph, style);
    if (grapheme.glyph != L' ')
        memcpy(cell.marks, grapheme.marks, sizeof cell.marks);
    text_draw_cell(grid, col, row, cell);
    if (grapheme.cols > 1) {
        Cell *halves = &grid_row(grid, row)[col];

        halves[1] = cell;
        halves[0].flags |= CELL_WIDE;
        halves[1].flags |= CELL_WIDE_TAIL;
    }
}

void text_draw_glyph(const TextWriter *writer, int col, int row, wchar_t glyph, TextStyle style)
{
    draw_grapheme(writer, col, row, grapheme_of(glyph), style);
}

void text_draw_fill(const TextWriter *writer, Area area, TextStyle style)
{
    Grid *grid = writer->grid;
    const Cell space = styled_cell(writer, L' ', style);

    for (int row = int_max(area.row, 0); row < int_min(area.row + area.rows, grid->rows); row++) {
        for (int col = int_max(area.col, 0); col < int_min(area.col + area.cols, grid->cols); col++)
            text_draw_cell(grid, col, row, space);
    }
}

void text_draw_clear(const TextWriter *writer)
{
    text_draw_fill(writer, (Area){0, 0, writer->grid->cols, writer->grid->rows}, TEXT_PLAIN);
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
    for (Grapheme grapheme; grapheme_next(&text, &grapheme); col += grapheme.cols)
        draw_grapheme(writer, col, row, grapheme, style);
    return col;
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
    const char *next = start;
    size_t size = 0;
    size_t last_break = 0;
    int width = 0;

    for (Grapheme grapheme; cols > 0 && grapheme_next(&next, &grapheme);) {
        /* The first character is taken even if it is too wide, or the text would never end. */
        width += grapheme.cols;
        if ((width > cols && size > 0) || (size_t)(next - start) >= capacity)
            break;
        size = (size_t)(next - start);
        if (*next == ' ' || *next == '\0' || grapheme.cols > 1)
            last_break = size;
    }
    size = last_break > 0 ? last_break : size;
    memcpy(line, start, size);
    line[size] = '\0';
    *text = start + size;
    return size > 0;
}

void text_cut(char *text, int cols)
{
    const char *next = text;
    size_t size = 0;

    for (Grapheme grapheme; grapheme_next(&next, &grapheme) && grapheme.cols <= cols;) {
        cols -= grapheme.cols;
        size = (size_t)(next - text);
    }
    text[size] = '\0';
}

int text_width(const char *text)
{
    int width = 0;

    for (Grapheme grapheme; grapheme_next(&text, &grapheme);)
        width += grapheme.cols;
    return width;
}

void text_draw_grid(Grid *grid, Area area, const Grid *from)
{
    for (int row = int_max(area.row, 0); row < int_min(area.row + area.rows, grid->rows); row++) {
        for (int col = int_max(area.col, 0); col < int_min(area.col + area.cols, grid->cols); col++)
            text_draw_cell(grid, col, row, grid_row(from, row - area.row)[col - area.col]);
    }
}
