#include "level/image/image.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

Image image_new(int width, int height)
{
    assert(width >= 1 && width <= IMAGE_MAX_SIDE && height >= 1 && height <= IMAGE_MAX_SIDE);
    return (Image){.width = width, .height = height, .pixels = NEW(Rgb, width * height)};
}

Image image_solid(Rgb colour)
{
    const Image image = image_new(1, 1);

    image.pixels[0] = IMAGE_OPAQUE | colour;
    return image;
}

void image_free(Image *image)
{
    free(image->pixels);
    free(image->indices);
    *image = (Image){0};
}

void image_pack(Image *image)
{
    enum { MAX_COLOURS = UINT8_MAX + 1 };
    const int area = image->width * image->height;
    uint8_t *indices = NEW(uint8_t, area);
    Rgb colours[MAX_COLOURS] = {image->pixels[0]};
    int count = 1;

    assert(image->indices == NULL);
    for (int i = 1, found = 0; i < area; i++) {
        /* Most pixels repeat the one before, and need no search. */
        if (colours[found] != image->pixels[i])
            found = 0;
        while (found < count && colours[found] != image->pixels[i])
            found++;
        if (found == MAX_COLOURS) {
            free(indices);
            return;
        }
        colours[found] = image->pixels[i];
        count = int_max(count, found + 1);
        indices[i] = (uint8_t)found;
    }
    free(image->pixels);
    image->pixels = NEW(Rgb, count);
    memcpy(image->pixels, colours, (size_t)count * sizeof(Rgb));
    image->indices = indices;
}

Rgb image_mean_colour(const Image *image)
{
    enum { MAX_SAMPLES = 1024 };
    const int area = image->width * image->height;
    RgbSum sum = {0};

    for (int i = 0; i < area; i += 1 + area / MAX_SAMPLES) {
        const Rgb pixel = image_at(image, i);
        const bool is_transparent = pixel == 0;

        if (!is_transparent)
            rgb_sum_add(&sum, pixel, 1);
    }
    return rgb_sum_mean(sum);
}

bool image_has_holes(const Image *image)
{
    for (int i = 0; i < image->width * image->height; i++) {
        if (image_at(image, i) == 0)
            return true;
    }
    return false;
}
