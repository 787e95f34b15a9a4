#include "render/lighting.h"

Lighting lighting_for_level(const LevelTextures *textures, bool stock_palette)
{
    enum {
        FAR_TINT = 0x606890,
        STOCK_MIN_LUMA = 112,
        STOCK_FAR_TINT = 0xA0A0A0,
        STOCK_LAMP_GAIN = 128
    };
    const Rgb ambient = textures->level->ambient;

    if (!stock_palette)
        return (Lighting){.lightmap = &textures->lightmap,
                          .near = ambient,
                          .far = rgb_multiply(ambient, FAR_TINT),
                          .lamp_gain = RGB_WHOLE,
                          .is_white = false};

    const Rgb white = rgb_grey(int_max(rgb_luma(ambient), STOCK_MIN_LUMA));
    return (Lighting){.lightmap = &textures->lightmap,
                      .near = white,
                      .far = rgb_multiply(white, STOCK_FAR_TINT),
                      .lamp_gain = STOCK_LAMP_GAIN,
                      .is_white = true};
}

int lighting_nearness(float distance)
{
    static const float half_light_distance = 5.5F; /* tiles */
    const float ratio = distance / half_light_distance;

    return (int)(RGB_WHOLE / (1 + ratio * ratio));
}

DistanceLight lighting_at_distance(const Lighting *lighting, float distance)
{
    const int nearness = lighting_nearness(distance);

    /* Lamps fade far less than ambient light, so that they stand out down a corridor. */
    return (DistanceLight){.ambient = rgb_mix(lighting->far, lighting->near, nearness),
                           .lamp_gain =
                               lighting->lamp_gain * (3 * RGB_WHOLE + nearness) / (4 * RGB_WHOLE)};
}

int lighting_flat_brightness(const Lighting *lighting, int nearness)
{
    enum { FARTHEST = 84, FARTHEST_ON_STOCK = 112 };
    const int farthest = lighting->is_white ? FARTHEST_ON_STOCK : FARTHEST;

    return farthest + (RGB_WHOLE - farthest) * nearness / RGB_WHOLE;
}

int lighting_face_shade(Compass face)
{
    enum { SHADED = 192 };

    return face == EAST || face == WEST ? SHADED : RGB_WHOLE;
}

Rgb lighting_compress(Rgb light)
{
    enum { KNEE = LIGHT_NEUTRAL * 9 / 8, RATIO = 4 };
    const int peak = rgb_max_channel(light);

    return peak <= KNEE ? light
                        : rgb_scale(light, RGB_WHOLE * (KNEE + (peak - KNEE) / RATIO) / peak);
}
