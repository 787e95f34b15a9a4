#include "render/paint/sky_paint.h"

#include "base/memory.h"
#include "render/sky.h"

#include <stdlib.h>

enum { STAR_COLOUR = 0xF0F4FF };

/* It is paler than the walls towards the horizon, so that they stand out against it. */
static Rgb night_colour(const Painter *painter, int y)
{
    enum { LOW = 0x30509C, HIGH = 0x080C30, STOCK = 0x00005F, FEW = 0x000000, BANDS = 8 };
    static const float top_slope = 0.8F;
    const View *view = painter->view;
    const int down = view->size.per_cell.down;
    const float slope = fabsf(view->horizon - (float)(y - y % down)) / view->unit_height;
    const int band = painter->cuts.shade_count > 0
                         ? BANDS * 2 / 3
                         : int_min((int)(slope / top_slope * BANDS), BANDS);

    if (painter->lighting.is_white)
        return painter->lighting.has_few_colours ? FEW : STOCK;
    return rgb_mix(LOW, HIGH, band * RGB_WHOLE / BANDS);
}

static Rgb with_moon(const Painter *painter, const MoonDisc *moon, int x, int y, Rgb night)
{
    enum { FACE = 0xF4F0DC, SEAS = 0xC4C8CC, HALO = 0x8CA8E8, HALO_STRENGTH = 110 };
    static const float halo_radii = 2.6F;
    static const float sea_radii = 0.36F;
    const float distance = sky_moon_distance(moon, x, y);

    if (distance <= 1) {
        const MoonDisc sea = {
            {moon->centre.x - moon->radius.x / 3, moon->centre.y - moon->radius.y / 4},
            moon->radius};

        return sky_moon_distance(&sea, x, y) < sea_radii && !painter->cuts.is_flat ? SEAS : FACE;
    }
    if (distance >= halo_radii || painter->cuts.is_flat || painter->lighting.is_white)
        return night;

    const float nearness = (halo_radii - distance) / (halo_radii - 1);
    return rgb_mix(night, HALO, (int)(HALO_STRENGTH * nearness * nearness));
}

static void paint_stars(const Painter *painter, Picture *picture, const MoonDisc *moon)
{
    enum { FEW_STARS = SKY_STAR_COUNT / 8 };
    const int strip_width = painter->view->projection.shape.strip_width;
    Star star;

    for (int i = 0; i < (painter->cuts.shade_count > 0 ? FEW_STARS : SKY_STAR_COUNT); i++) {
        if (!sky_find_star(painter->view, i, &star) ||
            (moon != NULL && sky_moon_distance(moon, star.x, star.y) < 2))
            continue;

        Rgb *pixel = &picture_row(picture, star.y)[star.x - star.x % strip_width];
        *pixel = rgb_mix(*pixel, STAR_COLOUR, star.brightness);
    }
}

void sky_paint(const Painter *painter, Picture *picture)
{
    const View *view = painter->view;
    const Level *level = painter->textures->level;
    MoonDisc moon;

    if (!level->has_sky)
        return;

    const bool has_moon = sky_find_moon(view, level, &moon);
    Rgb *nights = NEW(Rgb, picture->size.height);

    for (int y = 0; y < picture->size.height; y++)
        nights[y] = night_colour(painter, y);
    for (int i = 0; i < view->slices.count; i++) {
        const Slice *sky = &view->slices.items[i];
        const int x = sky->ray * view->projection.shape.strip_width;

        if (sky->kind != SLICE_SKY)
            continue;

        const Angle heading = level->has_sky_art ? sky_heading_of(view, sky->ray) : 0;
        for (int y = sky->rows.first; y < sky->rows.end; y++) {
            const Rgb own = sky_picture_at(view, level, heading, y);
            const Rgb night = nights[y];

            picture_row(picture, y)[x] = own != 0   ? own & RGB_WHITE
                                         : has_moon ? with_moon(painter, &moon, x, y, night)
                                                    : night;
        }
    }
    free(nights);
    paint_stars(painter, picture, has_moon ? &moon : NULL);
}
