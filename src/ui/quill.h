/* Writes text into a grid. */
#ifndef DIMHALL_UI_QUILL_H
#define DIMHALL_UI_QUILL_H

#include "render/cell.h"
#include "render/palette.h"

typedef enum { FACE_PLAIN, FACE_FAINT, FACE_STRONG, FACE_CHOSEN } Face;

typedef struct {
    Grid *grid;
    const Palette *palette;
    bool ascii; /* nothing else may be drawn */
} Quill;

/* Cells, from the top left of the grid. */
typedef struct {
    int col, row, cols, rows;
} Area;

/* Everything is clipped to the grid, and a character that is not one cell wide becomes '?'. */
void quill_put(const Quill *quill, int col, int row, wchar_t glyph, Face face);
void quill_fill(const Quill *quill, Area area, Face face);

/* Writes UTF-8, and returns the column after it. */
int quill_write(const Quill *quill, int col, int row, const char *text, Face face);

/* The cells that quill_write would take. */
int quill_width(const char *text);

#endif
