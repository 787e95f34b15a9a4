/* A colour in the terms in which stock palettes are matched. */
#ifndef DIMHALL_CELLS_COLOUR_PERCEPTUAL_COLOUR_H
#define DIMHALL_CELLS_COLOUR_PERCEPTUAL_COLOUR_H

#include "base/rgb.h"

#include <math.h>

typedef struct {
    float brightness, chroma; /* 0 to 255 */
    float saturation;         /* 0 to 1 */
    float hue;                /* degrees, from -180 to 180: red is 0, green 120 and blue -120 */
} PerceptualColour;

/* 0 to 255. A full red or blue looks brighter than its luma. */
static inline float perceptual_colour_brightness(Rgb colour)
{
    return (float)(rgb_luma(colour) + rgb_max_channel(colour)) / 2;
}

static inline PerceptualColour perceptual_colour_of(Rgb colour)
{
    const int red = rgb_red(colour);
    const int green = rgb_green(colour);
    const int blue = rgb_blue(colour);
    const int peak = rgb_max_channel(colour);
    const float chroma = (float)(peak - rgb_min_channel(colour));
    const float hue = atan2f(sqrtf(3) * (float)(green - blue), (float)(2 * red - green - blue));

    return (PerceptualColour){.brightness = perceptual_colour_brightness(colour),
                              .chroma = chroma,
                              .saturation = peak > 0 ? chroma / (float)peak : 0,
                              .hue = hue * (float)(180 / M_PI)};
}

#endif
