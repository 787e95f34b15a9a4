/*
 * Fuzzes the finding of a maze in a picture. Few mutations of a PNG file get past its checksums, so
 * an input is a width, a scale, and then a byte for the colour of each pixel.
 */
#include "fuzz/harness.h"

#ifdef HAVE_LIBPNG
#include <png.h>
#endif

void fuzz_write_seeds(void)
{
    fuzz_write_text("corpus/maze", "\6\2@G@@@@@@GGG@G@@@@G@G@@GGGGG@@@@@@G@");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
#ifdef HAVE_LIBPNG
    enum {
        HEADER = 2,
        MAX_SIDE = 32,
        MAX_SCALE = 5,
        MAX_PIXELS = MAX_SIDE * MAX_SIDE * MAX_SCALE * MAX_SCALE
    };
    static uint8_t pixels[MAX_PIXELS][4];
    static uint8_t file[2 * sizeof pixels];

    if (size <= HEADER + MAX_SIDE)
        return 0;

    const int columns = 1 + data[0] % MAX_SIDE;
    const int scale = 1 + data[1] % MAX_SCALE;
    const int width = columns * scale;
    const int height = int_min((int)(size - HEADER) / columns, MAX_SIDE) * scale;
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)width,
                     .height = (png_uint_32)height,
                     .format = PNG_FORMAT_RGBA,
                     .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t file_size = sizeof file;

    /* A bit to a channel; the fourth makes the pixel transparent. */
    for (int i = 0; i < width * height; i++) {
        const int bits = data[HEADER + i / width / scale * columns + i % width / scale];

        for (int channel = 0; channel < 4; channel++)
            pixels[i][channel] = (bits >> channel & 1) != (channel == 3) ? UINT8_MAX : 0;
    }
    if (png_image_write_to_memory(&png, file, &file_size, 0, pixels, 0, NULL))
        fuzz_check_level(file, file_size, NULL);
#else
    fuzz_check_level(data, size, NULL);
#endif
    return 0;
}
