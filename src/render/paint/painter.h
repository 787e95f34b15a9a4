/* What the painters of floors, walls and billboards share: their inputs, light and flat colours. */
#ifndef DIMHALL_RENDER_PAINT_PAINTER_H
#define DIMHALL_RENDER_PAINT_PAINTER_H

#include "cells/detail_cuts.h"
#include "render/light/lighting.h"
#include "render/view.h"

/*
 * How much finer a mipmap doors and sprites get. They must be recognised from afar, and are too few
 * to make the picture shimmer.
 */
#define PAINTER_EXTRA_DETAIL 1.7F

typedef struct {
    const View *view;              /* borrowed */
    const LevelTextures *textures; /* borrowed */
    Lighting lighting;
    DetailCuts cuts;
    bool flashes; /* a sprite that has just been hit is tinted */
} Painter;

/* The colour that stands for a wall's art, at full brightness. */
Rgb painter_wall_colour(const Painter *painter, ArtId art);

/* The same as it shows in a wall's light, which is the moon's or a flame's. */
Rgb painter_lit_wall_colour(const Painter *painter, const Slice *wall);

/* An amount for rgb_scale that sets a wall off from its neighbours, at a corner or up a stair. */
int painter_wall_shade(const Slice *wall);

/* A colour dimmed for `distance` tiles, without lamplight. */
Rgb painter_dim_for_distance(const Painter *painter, Rgb colour, float distance);

/* The light on a wall, door or sprite `distance` tiles away. With flat walls it is even. */
Rgb painter_light_of(const Painter *painter, float distance, LightSample sample);

#endif
