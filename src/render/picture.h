/* The view in full colour, at the resolution that the glyphs in use can show. */
#ifndef DIMHALL_RENDER_PICTURE_H
#define DIMHALL_RENDER_PICTURE_H

#include "base/rgb.h"
#include "render/cell.h"

/* Set in a pixel whose cell must reach the screen exactly, however slow the link. */
#define PIXEL_EXACT ((Rgb)1 << 24)

/* The size of a picture and the shape of its pixels. */
typedef struct {
    int width, height;
    Division division;
} PictureSize;

typedef struct {
    PictureSize frame;
    Rgb *pixels; /* row by row; owned */
} Picture;

PictureSize picture_size_of_cells(int cols, int rows, GlyphSet glyphs);

/* How many pixels down cover the same length as one across. A cell is twice as tall as wide. */
float picture_size_aspect(PictureSize frame);

/* Works on a zeroed picture too. The pixels are kept only if the size stays the same. */
void picture_resize(Picture *picture, PictureSize frame);
void picture_free(Picture *picture);

/* To black. */
void picture_clear(Picture *picture);

static inline Rgb *picture_row(const Picture *picture, int y)
{
    return &picture->pixels[y * picture->frame.width];
}

#endif
