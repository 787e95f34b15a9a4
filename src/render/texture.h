/*
 * Art made ready to draw. A texture keeps every halving of its width with every halving of its
 * height, so a wall seen at a slant is blurred along its length and stays sharp across it.
 */
#ifndef DIMHALL_RENDER_TEXTURE_H
#define DIMHALL_RENDER_TEXTURE_H

#include "base/fixed_point.h"
#include "level/image/image.h"

/* 0 is transparent. Otherwise a colour, and in the top byte how much it glows, from 1 to 255. */
typedef uint32_t Texel;

enum { TEXTURE_MAX_BITS = 7, GLOW_SHIFT = 24 };

/* A level of detail: 2^across by 2^down texels. Anything past the texture's own is clamped. */
typedef struct {
    int across, down;
} Mip;

typedef struct {
    Mip finest;
    Texel *texels; /* column by column, each level beside and below the last; owned */
    Rgb mean;      /* of what is opaque */
    float left, top, right, bottom; /* what is opaque, as shares of the side */
    float glow_height;              /* the middle of what glows, as a share from the top */
} Texture;

/* One level of detail, ready to sample. */
typedef struct {
    const Texel *texels;
    int stride;
    int shift_across, shift_down;
} Sampler;

/* From one view of an image. In the art, a colour with any channel at 255 glows. */
void texture_init(Texture *texture, const Image *image, int view);
void texture_free(Texture *texture);

static inline Sampler texture_sampler(const Texture *texture, Mip mip)
{
    const int across = int_clamp(mip.across, 0, texture->finest.across);
    const int down = int_clamp(mip.down, 0, texture->finest.down);
    const int stride = 2 << texture->finest.down;

    /* The level that is 2^n texels wide starts at column 2^n, and likewise for rows. */
    return (Sampler){&texture->texels[(1 << across) * stride + (1 << down)], stride,
                     FIXED_BITS - across, FIXED_BITS - down};
}

/* `u` and `v` run from 0 to below FIXED_ONE, from the top left. */
static inline Texel sampler_at(Sampler sampler, Fixed u, Fixed v)
{
    return sampler.texels[(u >> sampler.shift_across) * sampler.stride + (v >> sampler.shift_down)];
}

/* The finest level that does not sparkle when the whole side covers this many pixels. */
int mip_for_pixels(float pixels);

/* More than half. */
static inline bool texel_glows(Texel texel)
{
    return texel >> GLOW_SHIFT > (CHANNEL_MAX + 1) / 2;
}

enum { LIGHT_NEUTRAL = 128 }; /* in each channel of a light: shows art as painted */

/* A texel under a light. What glows is at least as bright as painted. */
static inline Rgb texel_lit(Texel texel, Rgb light)
{
    const int min = (int)(texel >> GLOW_SHIFT) / 2;

    return rgb_pack(rgb_red(texel) * int_max(rgb_red(light), min) / LIGHT_NEUTRAL,
                    rgb_green(texel) * int_max(rgb_green(light), min) / LIGHT_NEUTRAL,
                    rgb_blue(texel) * int_max(rgb_blue(light), min) / LIGHT_NEUTRAL);
}

#endif
