#include "render/art/texture.h"

#include "base/memory.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

/* Totals over some of an image's pixels. */
typedef struct {
    uint32_t red, green, blue, glowing, opaque, count;
} PixelSum;

static PixelSum sum_add(PixelSum a, PixelSum b)
{
    return (PixelSum){.red = a.red + b.red,
                      .green = a.green + b.green,
                      .blue = a.blue + b.blue,
                      .glowing = a.glowing + b.glowing,
                      .opaque = a.opaque + b.opaque,
                      .count = a.count + b.count};
}

static PixelSum sum_of_pixel(Rgb pixel)
{
    return (PixelSum){.red = (uint32_t)rgb_red(pixel),
                      .green = (uint32_t)rgb_green(pixel),
                      .blue = (uint32_t)rgb_blue(pixel),
                      .glowing = rgb_max_channel(pixel) == CHANNEL_MAX,
                      .opaque = pixel != 0,
                      .count = 1};
}

static Rgb sum_colour(PixelSum sum)
{
    if (sum.opaque == 0)
        return RGB_BLACK;
    return rgb_pack((int)(sum.red / sum.opaque), (int)(sum.green / sum.opaque),
                    (int)(sum.blue / sum.opaque));
}

static Texel sum_texel(PixelSum sum)
{
    /* Less than half is enough, so that a far key keeps its shaft. */
    enum { MIN_COVER_PERCENT = 45 };

    if (sum.opaque == 0 || sum.opaque * 100 < sum.count * MIN_COVER_PERCENT)
        return 0;
    return (1 + sum.glowing * (CHANNEL_MAX - 1) / sum.opaque) << GLOW_SHIFT | sum_colour(sum);
}

static int bits_for_side(int side)
{
    int bits = 0;

    while (bits < MAX_TEXTURE_BITS && 1 << bits < side)
        bits++;
    return bits;
}

/* The pixels under one texel of the finest mipmap: at least one, if a small image is enlarged. */
static PixelSum sum_under(const Image *image, int view, Mip finest, int u, int v)
{
    const int width = image->width / image_view_count(image);
    const int left = u * width >> finest.across;
    const int right = int_max(left + 1, (u + 1) * width >> finest.across);
    const int top = v * image->height >> finest.down;
    const int bottom = int_max(top + 1, (v + 1) * image->height >> finest.down);
    PixelSum sum = {0};

    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++)
            sum = sum_add(sum, sum_of_pixel(image_at(image, y * image->width + view * width + x)));
    }
    return sum;
}

/* Sets the opaque bounds and the glow height from the sums of the finest mipmap. */
static void measure_bounds(Texture *texture, const PixelSum *sums)
{
    const int width = 1 << texture->finest.across;
    const int height = 1 << texture->finest.down;
    float glow_moment = 0;
    float glow = 0;

    texture->left = 1;
    texture->top = 1;
    for (int u = 0; u < width; u++) {
        for (int v = 0; v < height; v++) {
            const PixelSum sum = sums[(width + u) * 2 * height + height + v];

            if (sum.opaque == 0)
                continue;
            texture->left = fminf(texture->left, (float)u / (float)width);
            texture->right = fmaxf(texture->right, (float)(u + 1) / (float)width);
            texture->top = fminf(texture->top, (float)v / (float)height);
            texture->bottom = fmaxf(texture->bottom, (float)(v + 1) / (float)height);
            glow += (float)sum.glowing;
            glow_moment += (float)sum.glowing * ((float)v + 0.5F) / (float)height;
        }
    }
    texture->glow_height = glow > 0 ? glow_moment / glow : (texture->top + texture->bottom) / 2;
}

void texture_init(Texture *texture, const Image *image, int view)
{
    assert(view >= 0 && view < image_view_count(image));

    const Mip finest = {bits_for_side(image->width / image_view_count(image)),
                        bits_for_side(image->height)};
    const int width = 1 << finest.across;
    const int height = 1 << finest.down;
    const int stride = 2 * height;
    PixelSum *sums = NEW(PixelSum, 2 * width * stride);

    /* On both axes this is a binary heap: entry n is the sum of entries 2n and 2n + 1. */
    *texture = (Texture){.finest = finest, .texels = NEW(Texel, 2 * width * stride)};
    for (int u = 2 * width - 1; u > 0; u--) {
        for (int v = stride - 1; v > 0; v--) {
            PixelSum *sum = &sums[u * stride + v];

            if (v < height)
                *sum = sum_add(sums[u * stride + 2 * v], sums[u * stride + 2 * v + 1]);
            else if (u < width)
                *sum = sum_add(sums[2 * u * stride + v], sums[(2 * u + 1) * stride + v]);
            else
                *sum = sum_under(image, view, finest, u - width, v - height);
            texture->texels[u * stride + v] = sum_texel(*sum);
        }
    }
    texture->mean = sum_colour(sums[stride + 1]);
    measure_bounds(texture, sums);
    free(sums);
}

void texture_free(Texture *texture)
{
    free(texture->texels);
    *texture = (Texture){0};
}

int texture_mip_for_pixels(float pixels)
{
    /* A few more texels than pixels is sharper, and too few to be seen dropping out. */
    static const float sharpening = 1.1F;
    const float texels = pixels * sharpening;
    int bits = 0;

    while (bits < MAX_TEXTURE_BITS && (float)(2 << bits) <= texels)
        bits++;
    return bits;
}

/* Treating every channel alike, as a byte, lets compilers use vector instructions. */
void texels_lit(Rgb *restrict colours, const Texel *texels, const Rgb *lights, uint16_t shade)
{
    enum { IN_EACH_CHANNEL = 0x010101 };
    Rgb min_lights[TEXEL_BATCH];
    const uint8_t *texel_bytes = (const uint8_t *)texels;
    const uint8_t *light_bytes = (const uint8_t *)lights;
    const uint8_t *min_bytes = (const uint8_t *)min_lights;
    uint8_t *colour_bytes = (uint8_t *)colours;

    for (int i = 0; i < TEXEL_BATCH; i++)
        min_lights[i] = (texels[i] >> GLOW_SHIFT) / 2 * IN_EACH_CHANNEL;
    for (size_t i = 0; i < sizeof min_lights; i++) {
        const uint8_t dimmed = (uint8_t)((uint16_t)(light_bytes[i] * shade) / RGB_WHOLE);
        const uint8_t light = dimmed > min_bytes[i] ? dimmed : min_bytes[i];
        const int16_t lit = (int16_t)((uint16_t)(texel_bytes[i] * light) / LIGHT_NEUTRAL);

        colour_bytes[i] = (uint8_t)(lit < CHANNEL_MAX ? lit : CHANNEL_MAX);
    }
}
