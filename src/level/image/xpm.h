/* Reads XPM 3 images. */
#ifndef DIMHALL_LEVEL_IMAGE_XPM_H
#define DIMHALL_LEVEL_IMAGE_XPM_H

#include "base/error.h"
#include "level/image/image.h"

/* On success the caller must image_free it; on failure there is nothing to free. */
bool xpm_read(Image *image, const char *path, Error *error);

#endif
