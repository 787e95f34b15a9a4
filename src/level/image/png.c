#include "level/image/png.h"

#include "base/file.h"
#include "base/vfs.h"

#include <stdlib.h>
#include <string.h>

#ifdef HAVE_LIBPNG

#include <png.h>

/* Turns libpng's four bytes for each pixel into one Rgb, in place. */
static void convert_pixels(Image *image)
{
    for (int i = 0; i < image->width * image->height; i++) {
        struct {
            uint8_t red, green, blue, alpha;
        } pixel;

        memcpy(&pixel, &image->pixels[i], sizeof pixel);
        image->pixels[i] = pixel.alpha > CHANNEL_MAX / 2
                               ? IMAGE_OPAQUE | rgb_pack(pixel.red, pixel.green, pixel.blue)
                               : 0;
    }
}

static bool decode(Image *image, png_image *png, const void *bytes, size_t size,
                   FileLocation location, Error *error)
{
    if (!png_image_begin_read_from_memory(png, bytes, size))
        return error_at(error, location, "not a PNG picture: %s", png->message);
    if (png->width > IMAGE_MAX_SIDE || png->height > IMAGE_MAX_SIDE)
        return error_at(error, location, "%ux%u is too large: the limit is %dx%d", png->width,
                        png->height, IMAGE_MAX_SIDE, IMAGE_MAX_SIDE);

    *image = image_new((int)png->width, (int)png->height);

    /* By default libpng takes 16 bits with no gamma chunk as linear, but painters mean sRGB. */
    png->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    png->format = PNG_FORMAT_RGBA;
    if (!png_image_finish_read(png, NULL, image->pixels, 0, NULL)) {
        image_free(image);
        return error_at(error, location, "a damaged PNG picture: %s", png->message);
    }
    convert_pixels(image);
    return true;
}

bool png_read_memory(Image *image, const void *bytes, size_t size, const char *path, Error *error)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    const bool read = decode(image, &png, bytes, size, file_location_start(path), error);

    png_image_free(&png);
    return read;
}

#else

bool png_read_memory(Image *image, const void *bytes, size_t size, const char *path, Error *error)
{
    (void)bytes;
    (void)size;
    *image = (Image){0};
    return error_at(error, file_location_start(path), "this dimhall was built without libpng");
}

#endif

bool png_read(Image *image, const char *path, Error *error)
{
    enum { MAX_FILE_MIB = 80 };
    FileData data;

    if (!vfs_read(&data, path, MAX_FILE_MIB, error))
        return false;

    const bool read = png_read_memory(image, data.bytes, data.size, path, error);
    free(data.bytes);
    return read;
}

bool png_has_signature(const void *bytes, size_t size)
{
    static const char signature[] = "\x89PNG";

    return size >= strlen(signature) && memcmp(bytes, signature, strlen(signature)) == 0;
}
