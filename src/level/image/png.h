/* Reads PNG images, by way of libpng. */
#ifndef DIMHALL_LEVEL_IMAGE_PNG_H
#define DIMHALL_LEVEL_IMAGE_PNG_H

#include "base/error.h"
#include "level/image/image.h"

/* On success the caller must image_free the image. It always fails in a build without libpng. */
bool png_read(Image *image, const char *path, Error *error);

/* As png_read, for the bytes of a file. `path` is only for messages. */
bool png_read_memory(Image *image, const void *bytes, size_t size, const char *path, Error *error);

/* True if the bytes begin as a PNG file does. */
bool png_has_signature(const void *bytes, size_t size);

#endif
