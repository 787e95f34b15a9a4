#include "cells/colour/stock_ramps.h"

#include "cells/colour/perceptual_colour.h"

enum { MAX_RAMP_STEPS = 8 };

typedef struct {
    float max_hue;             /* degrees, as in PerceptualColour */
    float min_saturation;      /* 0 to 1 */
    float min_brightness;      /* anything darker is grey */
    Rgb steps[MAX_RAMP_STEPS]; /* dark to bright; unused ones are 0 */
} Ramp;

/* By rising hue, and within a hue by falling saturation. The first hue follows on from the last. */
/* clang-format off */
static const Ramp ramps[] = {
    /* Teal: uniforms, iron doors and verdigris. */
    {.max_hue = -166, .min_saturation = 0.70F, .min_brightness = 52,
     .steps = {0x005F5F, 0x008787, 0x00AFAF, 0x5FD7D7, 0x87FFFF}},
    {.max_hue = -166, .min_saturation = 0.18F, .min_brightness = 56,
     .steps = {0x005F5F, 0x5F8787, 0x5FAFAF, 0x87D7D7, 0xAFFFFF}},
    /* Crystal. */
    {.max_hue = -156, .min_saturation = 0.30F, .min_brightness = 80,
     .steps = {0x005F87, 0x5F87AF, 0x5FAFD7, 0x87D7FF}},
    /* Blue cloth; slate. */
    {.max_hue = -137, .min_saturation = 0.76F, .min_brightness = 64,
     .steps = {0x005F87, 0x005FAF, 0x005FD7, 0x0087FF, 0x5FAFFF}},
    {.max_hue = -137, .min_saturation = 0.30F, .min_brightness = 92,
     .steps = {0x5F5F87, 0x5F87AF, 0x87AFD7, 0xAFD7FF}},
    /* Navy cloth; water; dusk. */
    {.max_hue = -108, .min_saturation = 0.90F, .min_brightness = 44,
     .steps = {0x00005F, 0x000087, 0x0000AF, 0x0000FF}},
    {.max_hue = -108, .min_saturation = 0.60F, .min_brightness = 44,
     .steps = {0x00005F, 0x005FAF, 0x005FD7, 0x5F87FF}},
    {.max_hue = -108, .min_saturation = 0.32F, .min_brightness = 100,
     .steps = {0x5F5F87, 0x5F5FAF, 0x8787D7, 0xAFAFFF}},
    /* Violet. */
    {.max_hue = -70, .min_saturation = 0.32F, .min_brightness = 56,
     .steps = {0x5F0087, 0x5F5F87, 0x875FAF, 0x875FD7, 0xAF87FF, 0xD7AFFF}},
    /* Magenta. */
    {.max_hue = -20, .min_saturation = 0.68F, .min_brightness = 50,
     .steps = {0x5F005F, 0x87005F, 0xAF0087, 0xD70087, 0xFF5FAF}},
    {.max_hue = -20, .min_saturation = 0.30F, .min_brightness = 90,
     .steps = {0x875F87, 0xAF5F87, 0xD75FAF, 0xFF87D7}},
    /* Carpets, banners and blood. */
    {.max_hue = 3, .min_saturation = 0.55F, .min_brightness = 40,
     .steps = {0x5F0000, 0x870000, 0xAF0000, 0xD70000, 0xFF0000, 0xFF5F5F}},
    {.max_hue = 3, .min_saturation = 0.30F, .min_brightness = 96,
     .steps = {0x875F5F, 0xAF5F5F, 0xD78787, 0xFFAFAF}},
    /* Brick. */
    {.max_hue = 19, .min_saturation = 0.45F, .min_brightness = 70,
     .steps = {0x5F0000, 0xAF5F00, 0xD75F00, 0xFFAF5F}},
    {.max_hue = 19, .min_saturation = 0.30F, .min_brightness = 100,
     .steps = {0x875F5F, 0xAF875F, 0xD7AF87, 0xFFD7AF}},
    /* Flame; wood and copper; bone. */
    {.max_hue = 38, .min_saturation = 0.88F, .min_brightness = 88,
     .steps = {0x875F00, 0xAF5F00, 0xD78700, 0xFF8700, 0xFFAF00}},
    {.max_hue = 38, .min_saturation = 0.45F, .min_brightness = 88,
     .steps = {0x875F00, 0xAF5F00, 0xD7875F, 0xFFAF5F}},
    {.max_hue = 38, .min_saturation = 0.26F, .min_brightness = 130,
     .steps = {0xAF875F, 0xD7AF87, 0xFFD7AF}},
    /* Gold; brass; candle wax. */
    {.max_hue = 66, .min_saturation = 0.76F, .min_brightness = 76,
     .steps = {0x875F00, 0xAF8700, 0xD7AF00, 0xFFD700}},
    {.max_hue = 66, .min_saturation = 0.54F, .min_brightness = 80,
     .steps = {0x875F00, 0xAF8700, 0xD7AF5F, 0xFFD75F, 0xFFFF87}},
    {.max_hue = 66, .min_saturation = 0.24F, .min_brightness = 120,
     .steps = {0x87875F, 0xAF875F, 0xD7AF87, 0xFFD7AF, 0xFFFFAF}},
    /* Leaves; moss. */
    {.max_hue = 105, .min_saturation = 0.62F, .min_brightness = 70,
     .steps = {0x5F5F00, 0x5F8700, 0x87AF00, 0x87D75F, 0xAFFF5F}},
    {.max_hue = 105, .min_saturation = 0.22F, .min_brightness = 84,
     .steps = {0x5F875F, 0x87AF5F, 0xAFD787, 0xD7FFAF}},
    /* Green. */
    {.max_hue = 155, .min_saturation = 0.68F, .min_brightness = 56,
     .steps = {0x005F00, 0x008700, 0x00AF5F, 0x5FD75F, 0x5FFF87}},
    {.max_hue = 155, .min_saturation = 0.18F, .min_brightness = 76,
     .steps = {0x5F875F, 0x5FAF5F, 0x5FD75F, 0x87FF87}},
};
/* clang-format on */

static Rgb nearest_step(const Ramp *ramp, float brightness)
{
    Rgb nearest = ramp->steps[0];
    float min_error = INFINITY;

    for (int i = 0; i < MAX_RAMP_STEPS && ramp->steps[i] != 0; i++) {
        const float error = fabsf(perceptual_colour_brightness(ramp->steps[i]) - brightness);

        if (error < min_error) {
            min_error = error;
            nearest = ramp->steps[i];
        }
    }
    return nearest;
}

/* NULL for a colour that is too pale for any ramp of its hue. */
static const Ramp *ramp_for(PerceptualColour colour)
{
    const float hue = colour.hue > ramps[COUNT_OF(ramps) - 1].max_hue ? -180 : colour.hue;
    int first = 0;

    while (hue > ramps[first].max_hue)
        first++;
    for (int i = first; i < COUNT_OF(ramps) && ramps[i].max_hue == ramps[first].max_hue; i++) {
        if (colour.saturation >= ramps[i].min_saturation)
            return &ramps[i];
    }
    return NULL;
}

Rgb stock_ramps_choose(Rgb colour)
{
    const PerceptualColour wanted = perceptual_colour_of(colour);
    const Ramp *ramp = ramp_for(wanted);

    if (ramp == NULL || wanted.brightness < ramp->min_brightness)
        return rgb_grey(rgb_luma(colour));
    return nearest_step(ramp, wanted.brightness);
}
