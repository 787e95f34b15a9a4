/* Pixels as an artist saved them. */
#ifndef DIMHALL_LEVEL_IMAGE_IMAGE_H
#define DIMHALL_LEVEL_IMAGE_IMAGE_H

#include "base/rgb.h"

enum {
    IMAGE_MAX_SIDE = 4096, /* pixels */
    IMAGE_VIEWS = 8,       /* the sides from which a figure can be drawn */
};

/* A pixel is 0 where transparent, and otherwise its colour with these bits set. */
#define IMAGE_OPAQUE ((Rgb)0xFF000000)

/* Owns its arrays. Pixels run row by row from the top left. */
typedef struct {
    int width, height;
    Rgb *pixels;      /* once it is packed, only its different colours */
    uint8_t *indices; /* for each pixel, an index into `pixels`; NULL until it is packed */
} Image;

/* A transparent image. Each side is from 1 to IMAGE_MAX_SIDE. The caller must image_free it. */
Image image_new(int width, int height);

/* One opaque pixel. The caller must image_free it. */
Image image_solid(Rgb colour);

/* Safe on a zeroed image. */
void image_free(Image *image);

/*
 * Stores an unpacked image in a byte for each pixel, if it has at most 256 colours. After that only
 * image_at can read it.
 */
void image_pack(Image *image);

/* True if any pixel is transparent. */
bool image_has_holes(const Image *image);

/* Of what is opaque. */
Rgb image_mean_colour(const Image *image);

/* The pixel at y * width + x. */
static inline Rgb image_at(const Image *image, int index)
{
    return image->pixels[image->indices != NULL ? image->indices[index] : index];
}

/* An opaque pixel that does not glow, as one with a channel at 255 does. For other games' art. */
static inline Rgb image_without_glow(Rgb colour)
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
