#include "cells/colour/palette.h"

#include "base/memory.h"
#include "cells/colour/stock_ramps.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

const char *const colour_mode_names[] = {"auto", "none",   "8",         "16",
                                         "256",  "custom", "truecolor", NULL};

/* Themes differ; these are xterm's 16 colours, which most resemble. */
static const Rgb basic_colours[PALETTE_BASIC_COUNT] = {
    0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5,
    0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF,
};

/* After the basic colours come a 6x6x6 cube and 24 greys. */
Rgb palette_stock_colour(int number)
{
    enum { SIDE = 6, CUBE = SIDE * SIDE * SIDE, DARKEST_GREY = 8, GREY_STEP = 10 };
    static const int levels[SIDE] = {0, 95, 135, 175, 215, 255};
    const int index = number - PALETTE_BASIC_COUNT;
    const int grey = DARKEST_GREY + GREY_STEP * (index - CUBE);

    if (index < 0)
        return basic_colours[number];
    if (index >= CUBE)
        return rgb_grey(grey);
    return rgb_pack(levels[index / SIDE / SIDE], levels[index / SIDE % SIDE], levels[index % SIDE]);
}

/*
 * The basic colours include no dark ones, so plain distance turns dim brick grey. Here a
 * clearly coloured source pays for any change of hue, and a nearly grey one pays for any colour.
 */
static float perceptual_distance(PerceptualColour wanted, PerceptualColour candidate)
{
    static const float brightness_weight = 2.5F;
    static const float chroma_weight = 0.5F;
    static const float hue_weight = 5.0F;
    static const float saturation_weight = 16000;
    static const float grey_as_degrees = 75;
    static const float min_saturation = 0.30F;
    static const float min_chroma = 22;
    const float brightness = wanted.brightness - candidate.brightness;
    const float chroma = wanted.chroma - candidate.chroma;
    const bool coloured = wanted.saturation > min_saturation && wanted.chroma > min_chroma;
    const float saturation_loss = coloured ? fmaxf(wanted.saturation - candidate.saturation, 0) : 0;
    float hue_error = fabsf(wanted.hue - candidate.hue);

    hue_error = fminf(hue_error, 360 - hue_error);
    if (coloured != (candidate.chroma > 0))
        hue_error = grey_as_degrees;
    else if (!coloured)
        hue_error = 0;
    return brightness_weight * brightness * brightness + chroma_weight * chroma * chroma +
           hue_weight * hue_error * hue_error +
           saturation_weight * saturation_loss * saturation_loss;
}

static uint8_t nearest_by_perception(const Palette *palette, Rgb colour)
{
    const PerceptualColour wanted = perceptual_colour_of(colour);
    float min_distance = INFINITY;
    int nearest = 0;

    for (int number = palette->first; number < palette->end; number++) {
        const float distance = perceptual_distance(wanted, palette->perceptual[number]);

        if (distance < min_distance) {
            min_distance = distance;
            nearest = number;
        }
    }
    return (uint8_t)nearest;
}

static uint8_t nearest_by_rgb(const Palette *palette, Rgb colour)
{
    int min_distance = INT32_MAX;
    int nearest = 0;

    for (int number = palette->first; number < palette->end; number++) {
        const int distance = rgb_distance(colour, palette->colours[number]);

        if (distance < min_distance) {
            min_distance = distance;
            nearest = number;
        }
    }
    return (uint8_t)nearest;
}

uint8_t palette_search(const Palette *palette, Rgb colour, uint32_t key)
{
    /* Every colour with this key must get the same answer, whichever comes first. */
    const Rgb typical = (colour & 0xFCFCFC) | (colour >> NEAREST_BITS & 0x030303);

    if (palette_is_small(palette))
        palette->nearest[key] = nearest_by_perception(palette, typical);
    else if (palette_is_level_made(palette->mode))
        palette->nearest[key] = nearest_by_rgb(palette, typical);
    else
        palette->nearest[key] = nearest_by_rgb(palette, stock_ramps_choose(typical));
    return palette->nearest[key];
}

void palette_nearest_batch(const Palette *palette, const Rgb *colours, uint8_t *restrict numbers)
{
    const uint8_t *nearest = palette->nearest;
    uint32_t keys[PALETTE_BATCH];
    int unknown = 0;

    for (int i = 0; i < PALETTE_BATCH; i++)
        keys[i] = palette_key(colours[i]);
#pragma GCC unroll 16
    for (int i = 0; i < PALETTE_BATCH; i++) {
        numbers[i] = nearest[keys[i]];
        unknown |= numbers[i] - 1;
    }
    for (int i = 0; unknown < 0 && i < PALETTE_BATCH; i++)
        numbers[i] = palette_nearest(palette, colours[i]);
}

Halftone palette_halftone(const Palette *palette, Rgb colour)
{
    enum { SOLID_PEAK = 210 };
    /* Patterns mix light, and colour values are not linear in light. */
    static const float gamma = 1.7F;
    const int peak = rgb_max_channel(colour);

    if (peak == 0)
        return (Halftone){0};

    /* Brighten it first, or everything dim would be nearest to black. */
    const Rgb bright = rgb_scale(colour, int_max(RGB_WHOLE, RGB_WHOLE * SOLID_PEAK / peak));
    const int density = (int)lroundf(HALFTONE_SOLID * powf((float)peak / SOLID_PEAK, gamma));
    return (Halftone){.colour = palette_nearest(palette, bright),
                      .density = int_min(density, HALFTONE_SOLID)};
}

void palette_init(Palette *palette, ColourMode mode, const Rgb *custom)
{
    assert(mode != COLOURS_AUTO);
    assert(!palette_is_level_made(mode) || custom != NULL);

    static const int ends[] = {[COLOURS_8] = 8,
                               [COLOURS_16] = PALETTE_BASIC_COUNT,
                               [COLOURS_256] = PALETTE_SIZE,
                               [COLOURS_CUSTOM] = PALETTE_SIZE,
                               [COLOURS_TRUECOLOR] = PALETTE_SIZE};

    *palette = (Palette){.mode = mode,
                         .first = mode >= COLOURS_256 ? PALETTE_BASIC_COUNT : 0,
                         .end = ends[mode],
                         .nearest = NEW(uint8_t, 1 << 3 * NEAREST_BITS),
                         .distances = NEW(uint16_t, PALETTE_SIZE * PALETTE_SIZE)};
    for (int number = 0; number < PALETTE_SIZE; number++) {
        palette->colours[number] = palette_stock_colour(number);
        palette->perceptual[number] = perceptual_colour_of(palette->colours[number]);
    }
    if (palette_is_level_made(mode))
        memcpy(&palette->colours[PALETTE_BASIC_COUNT], custom,
               PALETTE_CUSTOM_COUNT * sizeof *custom);

    for (int i = 0; i < PALETTE_SIZE * PALETTE_SIZE; i++) {
        const int distance =
            rgb_distance(palette->colours[i / PALETTE_SIZE], palette->colours[i % PALETTE_SIZE]);

        palette->distances[i] = (uint16_t)((distance + DISTANCE_UNIT - 1) / DISTANCE_UNIT);
    }
}

void palette_free(Palette *palette)
{
    free(palette->nearest);
    free(palette->distances);
    *palette = (Palette){0};
}
