#include "cells/picture.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

PictureSize picture_size_of_cells(int cols, int rows, GlyphSet glyphs)
{
    const CellResolution per_cell = glyph_set_resolution(glyphs);

    return (PictureSize){
        .width = cols * per_cell.across, .height = rows * per_cell.down, .per_cell = per_cell};
}

float picture_size_aspect(PictureSize size)
{
    return (float)size.per_cell.down / (float)(2 * size.per_cell.across);
}

void picture_resize(Picture *picture, PictureSize size)
{
    const PictureSize old = picture->size;

    if (picture->pixels == NULL || old.width != size.width || old.height != size.height) {
        free(picture->pixels);
        picture->pixels = NEW(Rgb, size.width * size.height);
    }
    picture->size = size;
}

void picture_free(Picture *picture)
{
    free(picture->pixels);
    *picture = (Picture){0};
}

void picture_clear(Picture *picture)
{
    memset(picture->pixels, 0,
           sizeof(Rgb) * (size_t)picture->size.width * (size_t)picture->size.height);
}
