/*
 * How a sample of light shows on a surface, by the level, the palette and the distance. A light of
 * LIGHT_NEUTRAL in each channel changes nothing.
 */
#ifndef DIMHALL_RENDER_LIGHT_LIGHTING_H
#define DIMHALL_RENDER_LIGHT_LIGHTING_H

#include "cells/colour/palette.h"
#include "render/art/level_textures.h"
#include "render/light/game_light.h"

/* A level is drawn either by its ambient light or, with darkness, by its lamps alone. */
typedef struct {
    float flat_distance_scale; /* under 1, a flat colour that is lit still looks so from afar */
    float samples_per_tile;    /* along a row of floor; 0 for one at each pixel */
    Rgb warmth;                /* tints a flat colour that is lit */
    bool has_ambient;
    bool has_dark_ceiling;
    bool marks_exits; /* they show in the dark and keep their texture, as doors do */
} LightMood;

typedef struct {
    LightMood mood;
    Rgb near, far;           /* the ambient light beside the player and at the end of sight */
    int lamp_gain;           /* out of RGB_WHOLE */
    int ceiling_shade;       /* an amount for rgb_scale: ceilings are dimmer than walls */
    int flat_near, flat_far; /* the range of lighting_flat_brightness */
    bool is_white;           /* all light is white, for a stock palette */
    bool has_few_colours;    /* the palette has 16 at most, none of them dark or pale */
} Lighting;

/* The part of the light that depends on distance alone, and so is shared by a row or column. */
typedef struct {
    Rgb ambient;
    int lamp_gain;
} DistanceLight;

/*
 * The lighting of a level. On a stock palette it is white, since a tint would show as blotches, and
 * with 16 colours or fewer it is also brighter.
 */
Lighting lighting_for_level(const LevelTextures *textures, ColourMode colours);

/* RGB_WHOLE at the camera, falling towards 0 with `distance`, which is in tiles. */
int lighting_nearness(float distance);

/* The light that everything `distance` tiles from the camera shares. */
DistanceLight lighting_at_distance(const Lighting *lighting, float distance);

/* The brightness, as an amount for rgb_scale, of what is drawn without lamplight. */
int lighting_flat_brightness(const Lighting *lighting, int nearness);

/* A wall's shade, for rgb_scale. Those that face east or west are darker, so corners show. */
int lighting_face_shade(Compass face);

/* Compresses strong light, which would bleach stone to white and oak to gold. */
Rgb lighting_compress(Rgb light);

/* The light on a sprite, from that on its surroundings. An item keeps more of its own colours. */
Rgb lighting_of_sprite(const Lighting *lighting, Rgb surrounding, bool is_item);

/* The light that lamps alone give, from a LightSample's colour. It levels off smoothly. */
static inline Rgb lighting_of_lamps(Rgb colour)
{
    enum { LEAST = 0x2C2620, MOST_ADDED = 235, HALF_WAY = 62 };

    return rgb_add(
        LEAST, rgb_scale(colour, RGB_WHOLE * MOST_ADDED / (HALF_WAY + rgb_max_channel(colour))));
}

/* The light on a lit surface, from a LightSample's colour. */
static inline Rgb lighting_of_sample(const Lighting *lighting, DistanceLight distance, Rgb colour)
{
    enum { WHITENING = 56, STOCK_SHADE = 272 };

    if (!lighting->mood.has_ambient) {
        const Rgb light = lighting_of_lamps(colour);
        const Rgb white = rgb_grey(rgb_luma(light));

        return lighting->is_white ? rgb_scale(white, STOCK_SHADE)
                                  : rgb_mix(light, white, WHITENING);
    }
    if (colour == RGB_BLACK)
        return distance.ambient;
    if (lighting->is_white)
        colour = rgb_grey(rgb_luma(colour));
    return rgb_add(distance.ambient, rgb_mix(RGB_BLACK, colour, distance.lamp_gain));
}

/* What to multiply a flat colour by where it is lit: warm from a flame, and cold from the moon. */
Rgb lighting_tint(const Lighting *lighting, LightSample sample);

/*
 * The hue that moonlight gives a surface in place of its own, without which warm stone would look
 * as it does by day; or RGB_BLACK for none. White light needs all of the blue from this.
 */
static inline Rgb lighting_chill_of(const Lighting *lighting, LightSample sample)
{
    enum { UNDER_WHITE = 0x78A4D8, UNDER_BLUE = 0x98ACD0 };

    if (!sample.is_cold || lighting->has_few_colours)
        return RGB_BLACK;
    return lighting->is_white ? UNDER_WHITE : UNDER_BLUE;
}

/* A texel that glows keeps its own hue. */
static inline Texel lighting_chill(Texel texel, Rgb hue)
{
    return hue == RGB_BLACK || texel_glows(texel) ? texel : rgb_scale(hue, rgb_luma(texel));
}

#endif
