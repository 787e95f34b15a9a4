/*
 * Writes text into a grid. All drawing is clipped to the grid. A wide cell is always followed by
 * its tail: a half that would be left alone becomes a blank.
 */
#ifndef DIMHALL_UI_TEXT_DRAW_H
#define DIMHALL_UI_TEXT_DRAW_H

#include "cells/colour/palette.h"
#include "cells/grid.h"

/* The colours of text. TEXT_CHOSEN and TEXT_ALARM are dark on bright, or else inverse. */
typedef enum {
    TEXT_PLAIN,
    TEXT_FAINT,
    TEXT_STRONG,
    TEXT_RED,
    TEXT_GREEN,
    TEXT_BLUE,
    TEXT_VIOLET,
    TEXT_ORANGE,
    TEXT_PINK,
    TEXT_CHOSEN,
    TEXT_ALARM
} TextStyle;

typedef struct {
    Grid *grid;             /* borrowed */
    const Palette *palette; /* borrowed */
    bool ascii;             /* only ASCII may be drawn */
} TextWriter;

/* A rectangle of cells, from the top left of the grid. */
typedef struct {
    int col, row, cols, rows;
} Area;

/* The style in a seat's colour. */
TextStyle text_style_of_seat(int seat);

/* Replaces a cell inside the grid, blanking the other half of any wide character that was there. */
void text_draw_cell(Grid *grid, int col, int row, Cell cell);

/* Copies another grid, of the size of `area`, to it. */
void text_draw_grid(Grid *grid, Area area, const Grid *from);

/* Writes one character, or '?' if the writer may not draw it. */
void text_draw_glyph(const TextWriter *writer, int col, int row, wchar_t glyph, TextStyle style);

/* Blanks an area with a style's background. */
void text_draw_fill(const TextWriter *writer, Area area, TextStyle style);

/* Blanks the whole grid. */
void text_draw_clear(const TextWriter *writer);

/* A bar in the first row of `area`, as full as `value` is of `max`. It is empty only at 0. */
void text_draw_gauge(const TextWriter *writer, Area area, int value, int max, TextStyle style);

/* Writes UTF-8, and returns the column after it. */
int text_draw(const TextWriter *writer, int col, int row, const char *text, TextStyle style);

/* Writes UTF-8 centred in a row of the grid, with a space at each end. */
void text_draw_centred(const TextWriter *writer, int row, const char *text, TextStyle style);

/*
 * Copies to `line` as many whole words of `*text` as fit `cols`, and advances `*text` past them. A
 * word longer than a line is cut, and a line may end after any wide character. Returns false when
 * no text is left.
 */
bool text_wrap(const char **text, int cols, char *line, size_t capacity);

/* Shortens UTF-8 text in place to the whole characters that fit `cols`. */
void text_cut(char *text, int cols);

/* The columns that UTF-8 text takes. */
int text_width(const char *text);

#endif
