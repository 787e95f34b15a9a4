/* The rendered pixels of a frame, in full colour, at the resolution that the glyphs can show. */
#ifndef DIMHALL_CELLS_PICTURE_H
#define DIMHALL_CELLS_PICTURE_H

#include "base/rgb.h"
#include "cells/glyph_set.h"
#include "cells/span.h"

/* Set in a pixel whose cell must reach the screen exactly, however slow the link. */
#define PIXEL_EXACT ((Rgb)1 << 24)

/* Set in a pixel of something that matters to play, whose cell must keep its colours nearly. */
#define PIXEL_SALIENT ((Rgb)1 << 25)
#define PIXEL_FLAGS (PIXEL_EXACT | PIXEL_SALIENT)

/* The size of a picture and the shape of its pixels. */
typedef struct {
    int width, height; /* pixels */
    CellResolution per_cell;
} PictureSize;

typedef struct {
    PictureSize size;
    Rgb *pixels; /* row by row; owned */
} Picture;

/* The size of the picture that fills `cols` by `rows` cells. */
PictureSize picture_size_of_cells(int cols, int rows, GlyphSet glyphs);

/* How many pixels down cover the same length as one across. A cell is twice as tall as wide. */
float picture_size_aspect(PictureSize size);

/* Resizes a picture, which may be zeroed. Its pixels are kept only if the size is the same. */
void picture_resize(Picture *picture, PictureSize size);
void picture_free(Picture *picture);

/* Makes every pixel black. */
void picture_clear(Picture *picture);

static inline Rgb *picture_row(const Picture *picture, int y)
{
    return &picture->pixels[y * picture->size.width];
}

static inline void picture_fill_column(Picture *picture, int x, Span rows, Rgb colour)
{
    for (int y = rows.first; y < rows.end; y++)
        picture_row(picture, y)[x] = colour;
}

#endif
