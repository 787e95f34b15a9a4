/* A picture as an artist saved it. */
#ifndef DIMHALL_LEVEL_IMAGE_IMAGE_H
#define DIMHALL_LEVEL_IMAGE_IMAGE_H

#include "base/rgb.h"

enum { IMAGE_MAX_SIDE = 4096, IMAGE_VIEWS = 8 };

/* A pixel is 0 where transparent, and otherwise its colour with these bits set. */
#define IMAGE_OPAQUE ((Rgb)0xFF000000)

/* Owns its arrays. Pixels run row by row from the top left. */
typedef struct {
    int width, height;
    Rgb *pixels;      /* once it is packed, only its different colours */
    uint8_t *indices; /* into those, for each pixel; NULL until it is packed */
} Image;

/* All transparent. */
Image image_new(int width, int height);
Image image_plain(Rgb colour);

/* Safe on a zeroed image. */
void image_free(Image *image);

/* Shrinks it to a quarter, if it has at most 256 colours. Then only image_at can read it. */
void image_pack(Image *image);

static inline Rgb image_at(const Image *image, int index)
{
    return image->pixels[image->indices != NULL ? image->indices[index] : index];
}

/* A pixel of art that was not made for us, and so must not glow. */
static inline Rgb image_unlit(Rgb colour)
{
    enum { BRIGHTEST = CHANNEL_MAX - 1 };

    return IMAGE_OPAQUE |
           rgb_pack(int_min(rgb_red(colour), BRIGHTEST), int_min(rgb_green(colour), BRIGHTEST),
                    int_min(rgb_blue(colour), BRIGHTEST));
}

/* A strip eight times as wide as it is tall shows one figure from eight sides. */
static inline int image_view_count(const Image *image)
{
    return image->width == IMAGE_VIEWS * image->height ? IMAGE_VIEWS : 1;
}

#endif
