/* Writes text into a grid. */
#ifndef DIMHALL_UI_TEXT_DRAW_H
#define DIMHALL_UI_TEXT_DRAW_H

#include "render/cell.h"
#include "render/palette.h"

/* The last two are dark on a bright ground, and inverse where there is no colour. */
typedef enum {
    FACE_PLAIN,
    FACE_FAINT,
    FACE_STRONG,
    FACE_RED,
    FACE_GREEN,
    FACE_BLUE,
    FACE_VIOLET,
    FACE_ORANGE,
    FACE_PINK,
    FACE_CHOSEN,
    FACE_ALARM
} Face;

typedef struct {
    Grid *grid;
    const Palette *palette;
    bool ascii; /* nothing else may be drawn */
} Quill;

/* Cells, from the top left of the grid. */
typedef struct {
    int col, row, cols, rows;
} Area;

/* The one whose ink is that of a player. */
Face quill_face_of_seat(int seat);

/* Everything is clipped to the grid, and a character that is not one cell wide becomes '?'. */
void quill_put(const Quill *quill, int col, int row, wchar_t glyph, Face face);
void quill_fill(const Quill *quill, Area area, Face face);

/* A bar in the first row of `area`, as full as `value` is of `most`. It is empty only at 0. */
void quill_gauge(const Quill *quill, Area area, int value, int most, Face face);

/* Writes UTF-8, and returns the column after it. */
int quill_write(const Quill *quill, int col, int row, const char *text, Face face);

/* The same, padded with a space at each end and centred in the grid. */
void quill_write_centred(const Quill *quill, int row, const char *text, Face face);

/* Copies as many whole words of `*text` as fit `cols`, and moves it on. False at its end. */
bool quill_wrap(const char **text, int cols, char *line, size_t capacity);

/* The cells that quill_write would take. */
int quill_width(const char *text);

#endif
