/* The few flat colours of what is not lit, all cold but for what a player looks for. */
#ifndef DIMHALL_RENDER_LIGHT_DARK_TONES_H
#define DIMHALL_RENDER_LIGHT_DARK_TONES_H

#include "render/light/lighting.h"
#include "render/view.h"

typedef enum {
    DARK_TONE_CEILING,
    DARK_TONE_FLOOR,
    DARK_TONE_WATER,
    DARK_TONE_SPILT_OIL,
    DARK_TONE_GRAVEL,
    DARK_TONE_FAR_SHADED_WALL,
    DARK_TONE_FAR_WALL,
    DARK_TONE_SHADED_WALL,
    DARK_TONE_WALL,
    DARK_TONE_JOINT,
    DARK_TONE_EDGE, /* of a step or a drop */
    DARK_TONE_DOOR,
    DARK_TONE_PROP,
    DARK_TONE_ITEM,
    DARK_TONE_HEALTH,
    DARK_TONE_SHOT,
    DARK_TONE_OIL,
    DARK_TONE_KEY,
    DARK_TONE_TREASURE,
    DARK_TONE_WEAPON,
    DARK_TONE_LENS,
    DARK_TONE_LAMP,
    DARK_TONE_OPPONENT,
    DARK_TONE_WARD,
    DARK_TONE_COUNT,
} DarkTone;

Rgb dark_tones_colour(const Lighting *lighting, DarkTone tone);

DarkTone dark_tones_of_wall(const Slice *wall);
DarkTone dark_tones_of_sprite(const Sprite *sprite);

#endif
