/*
 * Art prepared for drawing, with anisotropic mipmaps. A texture keeps every halving of its width
 * with every halving of its height, so a wall seen at a slant is blurred along its length and stays
 * sharp from top to bottom.
 */
#ifndef DIMHALL_RENDER_ART_TEXTURE_H
#define DIMHALL_RENDER_ART_TEXTURE_H

#include "base/fixed_point.h"
#include "cells/detail_cuts.h"
#include "level/image/image.h"

/* A mipmap level of 2^across by 2^down texels. Sizes past a texture's own are clamped. */
typedef struct {
    int across, down;
} Mip;

/* 0 is transparent. Otherwise a colour, and in the top byte how much it glows, from 1 to 255. */
typedef uint32_t Texel;

enum { MAX_TEXTURE_BITS = 7, GLOW_SHIFT = 24 };

typedef struct {
    Mip finest;
    Texel *texels; /* column by column, each mipmap beside and below the last; owned */
    Rgb mean;      /* the mean colour of the opaque texels */
    float left, top, right, bottom; /* the opaque bounds, as shares of the side */
    float glow_height;              /* the middle of what glows, as a share from the top */
} Texture;

/* One mipmap level, ready to sample. It borrows the texels of its texture. */
typedef struct {
    const Texel *texels;
    int stride;
    int shift_across, shift_down;
} Sampler;

/* Makes a texture from one view of an image. A colour with any channel at 255 glows. */
void texture_init(Texture *texture, const Image *image, int view);

/* Also accepts a zeroed texture. */
void texture_free(Texture *texture);

static inline Sampler texture_sampler(const Texture *texture, Mip mip)
{
    const int across = int_clamp(mip.across, 0, texture->finest.across);
    const int down = int_clamp(mip.down, 0, texture->finest.down);
    const int stride = 2 << texture->finest.down;

    /* The mipmap of 2^m by 2^n texels starts at column 2^m and row 2^n. */
    return (Sampler){.texels = &texture->texels[(1 << across) * stride + (1 << down)],
                     .stride = stride,
                     .shift_across = FIXED_BITS - across,
                     .shift_down = FIXED_BITS - down};
}

/* Where the texel at `u` and `v` is. They run from 0 to below FIXED_ONE from the top left. */
static inline const Texel *texture_locate(Sampler sampler, Fixed u, Fixed v)
{
    return &sampler
                .texels[(u >> sampler.shift_across) * sampler.stride + (v >> sampler.shift_down)];
}

static inline Texel texture_sample(Sampler sampler, Fixed u, Fixed v)
{
    return *texture_locate(sampler, u, v);
}

/* The finest Mip size that does not shimmer when the texture's side covers this many pixels. */
int texture_mip_for_pixels(float pixels);

/* True if a texel glows at more than half strength. */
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

enum { TEXEL_BATCH = 16 };

/*
 * Does texel_lit for TEXEL_BATCH texels at once, each under its own light dimmed to `shade`, which
 * is at most RGB_WHOLE.
 */
void texels_lit(Rgb *restrict colours, const Texel *texels, const Rgb *lights, uint16_t shade);

#endif
