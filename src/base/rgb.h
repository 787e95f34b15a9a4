/* Colours packed as 0xRRGGBB. Every function ignores the top byte and returns it clear. */
#ifndef DIMHALL_BASE_RGB_H
#define DIMHALL_BASE_RGB_H

#include "base/common.h"

typedef uint32_t Rgb;

enum {
    RGB_BLACK = 0x000000,
    RGB_WHITE = 0xFFFFFF,
    RGB_RED_BLUE = 0xFF00FF,
    RGB_GREEN = 0x00FF00,
    CHANNEL_MAX = 255,
    RGB_WHOLE = 256, /* the amount that means "all of it" in rgb_mix and rgb_scale */
};

static inline int rgb_red(Rgb colour)
{
    return (int)(colour >> 16 & CHANNEL_MAX);
}

static inline int rgb_green(Rgb colour)
{
    return (int)(colour >> 8 & CHANNEL_MAX);
}

static inline int rgb_blue(Rgb colour)
{
    return (int)(colour & CHANNEL_MAX);
}

/* Channels are not negative; those past 255 saturate. */
static inline Rgb rgb_pack(int red, int green, int blue)
{
    return (Rgb)int_min(red, CHANNEL_MAX) << 16 | (Rgb)int_min(green, CHANNEL_MAX) << 8 |
           (Rgb)int_min(blue, CHANNEL_MAX);
}

static inline Rgb rgb_grey(int level)
{
    return rgb_pack(level, level, level);
}

/* `from` at amount 0, `to` at RGB_WHOLE. Red and blue share one multiplication. */
static inline Rgb rgb_mix(Rgb from, Rgb to, int amount)
{
    const uint32_t take = (uint32_t)amount;
    const uint32_t keep = RGB_WHOLE - take;
    const uint32_t red_blue = (from & RGB_RED_BLUE) * keep + (to & RGB_RED_BLUE) * take;
    const uint32_t green = (from & RGB_GREEN) * keep + (to & RGB_GREEN) * take;

    return (red_blue / RGB_WHOLE & RGB_RED_BLUE) | (green / RGB_WHOLE & RGB_GREEN);
}

/* Darkens below RGB_WHOLE and brightens above it. `amount` is not negative. */
static inline Rgb rgb_scale(Rgb colour, int amount)
{
    if (amount <= RGB_WHOLE)
        return rgb_mix(RGB_BLACK, colour, amount);
    return rgb_pack(rgb_red(colour) * amount / RGB_WHOLE, rgb_green(colour) * amount / RGB_WHOLE,
                    rgb_blue(colour) * amount / RGB_WHOLE);
}

/* Channels saturate. One that carries into the byte above it is filled with ones. */
static inline Rgb rgb_add(Rgb a, Rgb b)
{
    const uint32_t red_blue = (a & RGB_RED_BLUE) + (b & RGB_RED_BLUE);
    const uint32_t green = (a & RGB_GREEN) + (b & RGB_GREEN);
    const uint32_t carries = (red_blue & ~(uint32_t)RGB_RED_BLUE) | (green & ~(uint32_t)RGB_GREEN);

    return (red_blue & RGB_RED_BLUE) | (green & RGB_GREEN) | (carries - (carries >> 8));
}

/* Multiplies channel by channel, so a white tint leaves the colour as it is. */
static inline Rgb rgb_multiply(Rgb colour, Rgb tint)
{
    return rgb_pack(rgb_red(colour) * rgb_red(tint) / CHANNEL_MAX,
                    rgb_green(colour) * rgb_green(tint) / CHANNEL_MAX,
                    rgb_blue(colour) * rgb_blue(tint) / CHANNEL_MAX);
}

/* Perceived brightness, 0 to 255. */
static inline int rgb_luma(Rgb colour)
{
    enum { RED_WEIGHT = 77, GREEN_WEIGHT = 150, BLUE_WEIGHT = 29 }; /* of RGB_WHOLE; BT.601 */
    const int weighted = RED_WEIGHT * rgb_red(colour) + GREEN_WEIGHT * rgb_green(colour) +
                         BLUE_WEIGHT * rgb_blue(colour);

    return weighted / RGB_WHOLE;
}

/* The strongest channel. */
static inline int rgb_max_channel(Rgb colour)
{
    return int_max(rgb_red(colour), int_max(rgb_green(colour), rgb_blue(colour)));
}

/* The weakest channel. */
static inline int rgb_min_channel(Rgb colour)
{
    return int_min(rgb_red(colour), int_min(rgb_green(colour), rgb_blue(colour)));
}

/* The sum of the squared differences of the channels. */
static inline int rgb_distance(Rgb a, Rgb b)
{
    const int red = rgb_red(a) - rgb_red(b);
    const int green = rgb_green(a) - rgb_green(b);
    const int blue = rgb_blue(a) - rgb_blue(b);

    return red * red + green * green + blue * blue;
}

/* A running total of colours, for averaging them. Starts zeroed. */
typedef struct {
    int red, green, blue, count;
} RgbSum;

static inline void rgb_sum_add(RgbSum *sum, Rgb colour, int times)
{
    sum->red += rgb_red(colour) * times;
    sum->green += rgb_green(colour) * times;
    sum->blue += rgb_blue(colour) * times;
    sum->count += times;
}

/* The average colour, or black if nothing was added. */
static inline Rgb rgb_sum_mean(RgbSum sum)
{
    const int count = int_max(sum.count, 1);

    return rgb_pack(sum.red / count, sum.green / count, sum.blue / count);
}

/* Reads '#' and three channels of one to four hex digits each. False if it is anything else. */
bool rgb_parse(const char *text, Rgb *colour);

#endif
