/*
 * The light at any point of a game, and the only light that the renderer reads. With darkness the
 * rules know it for each tile, and it is blended between the middles of tiles, so the edge of the
 * dark is smooth and never far from theirs. Without, nothing is dark, and the lamps never change.
 */
#ifndef DIMHALL_RENDER_LIGHT_GAME_LIGHT_H
#define DIMHALL_RENDER_LIGHT_GAME_LIGHT_H

#include "game/game.h"
#include "render/light/lightmap.h"

typedef struct {
    Vec position;
    Fixed range;                 /* to the middle of the furthest tile that its rim may touch */
    float inverse_reach_squared; /* in tiles */
    bool is_at_camera;           /* so it shines on all that is in view */
} LanternLight;

typedef struct {
    Rgb colour;    /* for lighting_of_sample */
    int16_t cover; /* from 0 in the dark to RGB_WHOLE where it is lit */
    bool is_cold;  /* only the moon lights it */
} LightSample;

enum { LIGHT_PATCH_SIDE = 3 };

/* What samples in one tile share. */
typedef struct {
    bool has_light; /* from any of these tiles */
    TileCoord coord;
    unsigned lanterns; /* bit n is set if lantern n may shine here */
    LightSample around[LIGHT_PATCH_SIDE][LIGHT_PATCH_SIDE]; /* filled only if it has light */
} LightPatch;

enum { LIGHT_PATCHES_SIDE = 32 };

/* The patches of one frame, side by side so that they take few lines of the processor's cache. */
typedef struct {
    /* By coordinates modulo the side: the index of a patch, counting from 1, or 0 for none. */
    uint16_t numbers[LIGHT_PATCHES_SIDE][LIGHT_PATCHES_SIDE];
    uint16_t count;
    LightPatch items[LIGHT_PATCHES_SIDE * LIGHT_PATCHES_SIDE];
} LightPatches;

/* Valid while the game does not change. */
typedef struct {
    const Game *game;       /* borrowed */
    const Lightmap *steady; /* borrowed; NULL unless the light never changes */
    LightPatches *patches;  /* borrowed, and filled as samples are taken */
    LanternLight lanterns[GAME_MAX_PLAYERS];
    int lantern_count;
} GameLight;

/* It forgets all that `patches` held. */
GameLight game_light_of(const Game *game, const Lightmap *lightmap, LightPatches *patches,
                        Vec camera);

/* The part of game_light_sample that is not inline. */
LightSample game_light_blend(const GameLight *light, Vec position);

static inline LightSample game_light_sample(const GameLight *light, Vec position)
{
    if (light->steady == NULL)
        return game_light_blend(light, position);
    return (LightSample){.colour = lightmap_at(light->steady, position), .cover = RGB_WHOLE};
}

/* The light where no lamp shines. */
static inline LightSample game_light_none(const GameLight *light)
{
    return (LightSample){.cover = light->steady != NULL ? RGB_WHOLE : 0};
}

/* How far above the floor, in tiles, the lamplight of a sample reaches. It fades out below that. */
static inline Fixed light_sample_reach(LightSample sample)
{
    enum { BRIGHTNESS_PER_TILE = 40 };

    return FIXED_RATIO(9, 4) + rgb_max_channel(sample.colour) * (FIXED_ONE / BRIGHTNESS_PER_TILE);
}

/* How much of the lamplight is left `gap` tiles below its reach, out of RGB_WHOLE. */
static inline int light_share_below_reach(Fixed gap)
{
    return int_clamp(gap / (FIXED_ONE / RGB_WHOLE), 0, RGB_WHOLE);
}

/* `from` at amount 0, and `to` at RGB_WHOLE. */
static inline LightSample light_sample_mix(LightSample from, LightSample to, int amount)
{
    return (LightSample){.colour = rgb_mix(from.colour, to.colour, amount),
                         .cover =
                             (int16_t)(from.cover + (to.cover - from.cover) * amount / RGB_WHOLE)};
}

static inline LightSample light_sample_with_moon(LightSample sample)
{
    enum { HALF_WAY = 10, MOONLIGHT = 0x88ACF0 };

    const int flame = rgb_max_channel(sample.colour);

    /* The eye makes little of the moon beside a flame. */
    const int share = RGB_WHOLE * HALF_WAY * HALF_WAY / (HALF_WAY * HALF_WAY + flame * flame);

    return (LightSample){.colour = rgb_add(sample.colour, rgb_scale(MOONLIGHT, share)),
                         .cover = RGB_WHOLE,
                         .is_cold = sample.cover < RGB_WHOLE / 2};
}

static inline bool light_sample_is_lit(LightSample sample)
{
    return sample.cover >= RGB_WHOLE / 2;
}

#endif
