/* Writes text into a grid. */
#ifndef DIMHALL_UI_TEXT_DRAW_H
#define DIMHALL_UI_TEXT_DRAW_H

#include "render/cell.h"
#include "render/palette.h"

/* The last two are dark on a bright ground, and inverse where there is no colour. */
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
    Grid *grid;
    const Palette *palette;
    bool ascii; /* nothing else may be drawn */
} TextWriter;

/* Cells, from the top left of the grid. */
typedef struct {
    int col, row, cols, rows;
} Area;

/* The one whose ink is that of a player. */
TextStyle text_style_of_seat(int seat);

/* Everything is clipped to the grid, and a character that is not one cell wide becomes '?'. */
void text_draw_glyph(const TextWriter *writer, int col, int row, wchar_t glyph, TextStyle face);
void text_draw_fill(const TextWriter *writer, Area area, TextStyle face);

/* A bar in the first row of `area`, as full as `value` is of `max`. It is empty only at 0. */
void text_draw_gauge(const TextWriter *writer, Area area, int value, int max, TextStyle face);

/* Writes UTF-8, and returns the column after it. */
int text_draw(const TextWriter *writer, int col, int row, const char *text, TextStyle face);

/* The same, padded with a space at each end and centred in the grid. */
void text_draw_centred(const TextWriter *writer, int row, const char *text, TextStyle face);

/* Copies as many whole words of `*text` as fit `cols`, and moves it on. False at its end. */
bool text_wrap(const char **text, int cols, char *line, size_t capacity);

/* The cells that text_draw would take. */
int text_width(const char *text);

#endif
