/* How light falls with distance. A light has LIGHT_NEUTRAL in each channel when it changes nothing.
 */
#ifndef DIMHALL_RENDER_LIGHTING_H
#define DIMHALL_RENDER_LIGHTING_H

#include "render/level_textures.h"

typedef struct {
    const Lightmap *lightmap;
    Rgb near, far; /* the ambient light beside the player and at the end of sight */
    int lamp_gain; /* of RGB_WHOLE */
    bool colourless;
} Lighting;

/* The part of the light that depends on distance alone, and so is shared by a row or column. */
typedef struct {
    Rgb ambient;
    int lamp_gain;
} Depth;

/* A stock palette has no dark or pale colours, so `for_stock` makes the light brighter and white.
 */
Lighting lighting_of(const LevelTextures *textures, bool for_stock);

/* From RGB_WHOLE beside the player towards 0. */
int lighting_nearness(float distance);

Depth lighting_depth(const Lighting *lighting, float distance);

/* For what has no lamplight: the ambient brightness alone, as an amount for rgb_scale. */
int lighting_plain(const Lighting *lighting, int nearness);

/* Walls that face east or west are darker, which makes corners read. An amount for rgb_scale. */
int lighting_of_face(Compass face);

/* Eases off strong light, which would bleach stone to white and oak to gold. */
Rgb lighting_soften(Rgb light);

static inline Rgb lighting_at(const Lighting *lighting, Depth depth, Vec point)
{
    Rgb lamps = lightmap_at(lighting->lightmap, point);

    if (lamps == RGB_BLACK)
        return depth.ambient;
    if (lighting->colourless)
        lamps = rgb_grey(rgb_luma(lamps));
    return rgb_add(depth.ambient, rgb_mix(RGB_BLACK, lamps, depth.lamp_gain));
}

#endif
