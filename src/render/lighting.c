#include "render/lighting.h"

Lighting lighting_of(const LevelTextures *textures, bool for_stock)
{
    enum { COLD_DISTANCE = 0x606890, STOCK_MIN = 112, STOCK_FAR = 0xA0A0A0, STOCK_LAMPS = 128 };
    const Rgb ambient = textures->level->ambient;

    if (!for_stock)
        return (Lighting){&textures->lightmap, ambient, rgb_multiply(ambient, COLD_DISTANCE),
                          RGB_WHOLE, false};

    const Rgb white = rgb_grey(int_max(rgb_luma(ambient), STOCK_MIN));
    return (Lighting){&textures->lightmap, white, rgb_multiply(white, STOCK_FAR), STOCK_LAMPS,
                      true};
}

int lighting_nearness(float distance)
{
    static const float half_light = 5.5F; /* cells */
    const float ratio = distance / half_light;

    return (int)(RGB_WHOLE / (1 + ratio * ratio));
}

Depth lighting_depth(const Lighting *lighting, float distance)
{
    const int nearness = lighting_nearness(distance);

    /* Lamps fade far less than the rest, so their pools draw the eye down a corridor. */
    return (Depth){rgb_mix(lighting->far, lighting->near, nearness),
                   lighting->lamp_gain * (3 * RGB_WHOLE + nearness) / (4 * RGB_WHOLE)};
}

int lighting_plain(const Lighting *lighting, int nearness)
{
    enum { FARTHEST = 84, FARTHEST_ON_STOCK = 112 };
    const int farthest = lighting->colourless ? FARTHEST_ON_STOCK : FARTHEST;

    return farthest + (RGB_WHOLE - farthest) * nearness / RGB_WHOLE;
}

int lighting_of_face(Compass face)
{
    enum { SHADED = 192 };

    return face == EAST || face == WEST ? SHADED : RGB_WHOLE;
}

Rgb lighting_soften(Rgb light)
{
    enum { KNEE = LIGHT_NEUTRAL * 9 / 8, RATIO = 4 };
    const int peak = rgb_peak(light);

    return peak <= KNEE ? light
                        : rgb_scale(light, RGB_WHOLE * (KNEE + (peak - KNEE) / RATIO) / peak);
}
