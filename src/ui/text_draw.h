/* Writes text into a grid. All drawing is clipped to the grid. */
#ifndef DIMHALL_UI_TEXT_DRAW_H
#define DIMHALL_UI_TEXT_DRAW_H

#include "render/grid.h"
#include "render/palette.h"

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

/* Writes one character, or '?' if it is not one cell wide or the writer may not draw it. */
void text_draw_glyph(const TextWriter *writer, int col, int row, wchar_t glyph, TextStyle style);

/* Blanks an area with a style's background. */
void text_draw_fill(const TextWriter *writer, Area area, TextStyle style);

/* A bar in the first row of `area`, as full as `value` is of `max`. It is empty only at 0. */
void text_draw_gauge(const TextWriter *writer, Area area, int value, int max, TextStyle style);

/* Writes at most 256 characters of UTF-8, and returns the column after them. */
int text_draw(const TextWriter *writer, int col, int row, const char *text, TextStyle style);

/* Writes UTF-8 centred in a row of the grid, with a space at each end. */
void text_draw_centred(const TextWriter *writer, int row, const char *text, TextStyle style);

/*
 * Copies to `line` as many whole words of `*text` as fit `cols`, and advances `*text` past them. A
 * word longer than a line is cut. Returns false when no text is left.
 */
bool text_wrap(const char **text, int cols, char *line, size_t capacity);

/* The cells that UTF-8 text takes: one for each character. */
int text_width(const char *text);

#endif
