#include "render/light/lighting.h"

typedef struct {
    Rgb far_tint;
    int lamp_gain, ceiling_shade, flat_near, flat_far; /* as in Lighting */
} LightingDef;

static const LightingDef level_made_def = {.far_tint = 0x606890,
                                           .lamp_gain = RGB_WHOLE,
                                           .ceiling_shade = 140,
                                           .flat_near = RGB_WHOLE,
                                           .flat_far = 84};

/*
 * The stock 256 colours are too loud for a bright wall, and have only greys for a dim one. Ceilings
 * are dark enough to be all grey, and not patchy.
 */
static const LightingDef stock_def = {.far_tint = 0x808080,
                                      .lamp_gain = 144,
                                      .ceiling_shade = 116,
                                      .flat_near = 224,
                                      .flat_far = 112};

static const LightingDef few_colours_def = {.far_tint = 0xA0A0A0,
                                            .lamp_gain = 128,
                                            .ceiling_shade = 184,
                                            .flat_near = RGB_WHOLE,
                                            .flat_far = 112};

static const LightMood ambient_mood = {
    .flat_distance_scale = 1, .warmth = RGB_WHITE, .has_ambient = true};

static const LightMood dark_mood = {.flat_distance_scale = 0.5F,
                                    .samples_per_tile = 12,
                                    .warmth = 0xFFCC90,
                                    .has_dark_ceiling = true,
                                    .marks_exits = true};

static Lighting lighting_from(const LightingDef *def, const LevelTextures *textures, Rgb ambient)
{
    LightMood mood = level_has_darkness(textures->level) ? dark_mood : ambient_mood;

    /* Under the sky, views are twice as long. */
    if (textures->level->has_sky)
        mood.flat_distance_scale /= 2;

    /* Among heights a floor cannot share its light with a ceiling, and may need a ray to the moon.
     */
    if (level_has_heights(textures->level))
        mood.samples_per_tile = dark_mood.samples_per_tile;
    return (Lighting){.mood = mood,
                      .near = ambient,
                      .far = rgb_multiply(ambient, def->far_tint),
                      .lamp_gain = def->lamp_gain,
                      .ceiling_shade = def->ceiling_shade,
                      .flat_near = def->flat_near,
                      .flat_far = def->flat_far,
                      .is_white = def != &level_made_def,
                      .has_few_colours = def == &few_colours_def};
}

Lighting lighting_for_level(const LevelTextures *textures, ColourMode colours)
{
    enum { STOCK_SHADE = 232, FEW_COLOURS_MIN_LUMA = 112 };
    const Rgb ambient = textures->level->ambient;
    const int luma = rgb_luma(ambient);

    if (palette_is_level_made(colours))
        return lighting_from(&level_made_def, textures, ambient);
    if (colours == COLOURS_256)
        return lighting_from(&stock_def, textures, rgb_scale(rgb_grey(luma), STOCK_SHADE));
    return lighting_from(&few_colours_def, textures, rgb_grey(int_max(luma, FEW_COLOURS_MIN_LUMA)));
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
    return lighting->flat_far + (lighting->flat_near - lighting->flat_far) * nearness / RGB_WHOLE;
}

int lighting_face_shade(Compass face)
{
    enum { SHADED = 192 };

    return face == EAST || face == WEST ? SHADED : RGB_WHOLE;
}

Rgb lighting_tint(const Lighting *lighting, LightSample sample)
{
    enum { MOON_TINT = 0xA8C4FF };

    if (lighting->has_few_colours)
        return RGB_WHITE;
    return sample.is_cold ? MOON_TINT : lighting->mood.warmth;
}

Rgb lighting_compress(Rgb light)
{
    enum { KNEE = LIGHT_NEUTRAL * 9 / 8, RATIO = 4 };
    const int peak = rgb_max_channel(light);

    return peak <= KNEE ? light
                        : rgb_scale(light, RGB_WHOLE * (KNEE + (peak - KNEE) / RATIO) / peak);
}

/* A sprite stays visible where a wall may fade, and lamplight alone would turn it brown. */
Rgb lighting_of_sprite(const Lighting *lighting, Rgb surrounding, bool is_item)
{
    enum { MIN_LIGHT = 0x303030 };

    if (lighting->mood.has_ambient)
        return rgb_add(rgb_scale(surrounding, RGB_WHOLE * 2 / 3), MIN_LIGHT);
    return rgb_mix(lighting_compress(surrounding), rgb_grey(LIGHT_NEUTRAL),
                   is_item ? RGB_WHOLE * 2 / 3 : RGB_WHOLE / 2);
}
