#include "render/picture.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

PictureSize picture_size_of_cells(int cols, int rows, GlyphSet glyphs)
{
    const Division division = glyphs_division(glyphs);

    return (PictureSize){cols * division.across, rows * division.down, division};
}

float picture_size_aspect(PictureSize frame)
{
    return (float)frame.division.down / (float)(2 * frame.division.across);
}

void picture_resize(Picture *picture, PictureSize frame)
{
    const PictureSize old = picture->frame;

    if (picture->pixels == NULL || old.width != frame.width || old.height != frame.height) {
        free(picture->pixels);
        picture->pixels = NEW(Rgb, frame.width * frame.height);
    }
    picture->frame = frame;
}

void picture_free(Picture *picture)
{
    free(picture->pixels);
    *picture = (Picture){0};
}

void picture_clear(Picture *picture)
{
    memset(picture->pixels, 0,
           sizeof(Rgb) * (size_t)picture->frame.width * (size_t)picture->frame.height);
}
