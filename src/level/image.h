/* A picture as an artist saved it. */
#ifndef DIMHALL_LEVEL_IMAGE_H
#define DIMHALL_LEVEL_IMAGE_H

#include "base/rgb.h"

enum { IMAGE_MOST_SIDE = 4096, IMAGE_VIEWS = 8 };

/* A pixel is 0 where transparent, and otherwise its colour with these bits set. */
#define IMAGE_OPAQUE ((Rgb)0xFF000000)

typedef struct {
    int width, height;
    Rgb *pixels; /* row by row from the top left; owned */
} Image;

/* A strip eight times as wide as it is tall shows one figure from eight sides. */
static inline int image_view_count(const Image *image)
{
    return image->width == IMAGE_VIEWS * image->height ? IMAGE_VIEWS : 1;
}

#endif
