#include "cells/brightness.h"

#include <math.h>

void brightness_curve_init(BrightnessCurve *curve, int percent)
{
    const float exponent = BRIGHTNESS_NORMAL / (float)percent;

    for (int level = 0; level <= CHANNEL_MAX; level++)
        curve->levels[level] =
            (uint8_t)lroundf(CHANNEL_MAX * powf((float)level / CHANNEL_MAX, exponent));
}

Rgb brightness_apply(const BrightnessCurve *curve, Rgb colour)
{
    const int peak = rgb_max_channel(colour);
    const int level = curve->levels[peak];

    if (peak == 0)
        return colour;
    return (colour & ~(Rgb)RGB_WHITE) |
           rgb_pack(rgb_red(colour) * level / peak, rgb_green(colour) * level / peak,
                    rgb_blue(colour) * level / peak);
}

void brightness_apply_to_picture(const BrightnessCurve *curve, Picture *picture)
{
    for (int i = 0; i < picture->size.width * picture->size.height; i++)
        picture->pixels[i] = brightness_apply(curve, picture->pixels[i]);
}
