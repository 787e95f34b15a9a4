/* Reads PNG images, by way of libpng. */
#ifndef DIMHALL_LEVEL_IMAGE_PNG_H
#define DIMHALL_LEVEL_IMAGE_PNG_H

#include "base/error.h"
#include "level/image/image.h"

/* On success the caller must image_free the image. It always fails in a build without libpng. */
bool png_read(Image *image, const char *path, Error *error);

#endif
