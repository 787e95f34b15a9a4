#include "render/sky.h"

#include "base/rng.h"

#include <stdlib.h>

/* Where a direction lies in the picture. `slope` is its rise for each tile along the ground. */
static bool project(const View *view, Angle heading, float slope, Point *pixel)
{
    static const Fixed min_ahead = FIXED_RATIO(1, 4);
    const Vec direction = vec_from_angle(heading - view->camera.facing);

    if (direction.x < min_ahead)
        return false;

    /* The slope is not divided by the depth, so that nothing changes its row as the view turns. */
    *pixel = (Point){(float)view->size.width / 2 +
                         view->projection.focal_length * (float)direction.y / (float)direction.x,
                     view->horizon - slope * view->unit_height};
    return true;
}

bool sky_find_star(const View *view, int index, Star *star)
{
    enum { SLOPES = 100, LOWEST_SLOPE = 8, FAINTEST = 90 };
    Rng rng = {.state = (uint64_t)index};
    const Angle heading = rng_next(&rng);
    Point pixel;

    /* Most stars are out of view, which is quicker to tell than where they lie. */
    if (llabs(angle_difference(view->camera.facing, heading)) >
        ANGLE_DEGREES(view->camera.fov / 2.0 + 1))
        return false;

    const float slope = (float)(LOWEST_SLOPE + rng_below(&rng, SLOPES)) / SLOPES;
    if (!project(view, heading, slope, &pixel))
        return false;
    *star = (Star){.x = (int)floorf(pixel.x),
                   .y = (int)floorf(pixel.y),
                   .brightness = RGB_WHOLE - (RGB_WHOLE - FAINTEST) * index / SKY_STAR_COUNT};
    if (star->x < 0 || star->x >= view->size.width || star->y < 0 || star->y >= view->size.height)
        return false;

    const int ray = star->x / view->projection.shape.strip_width;
    return view_slice_of_ray(view, ray, star->y)->kind == SLICE_SKY &&
           sky_picture_at(view, view->light.game->world.level, sky_heading_of(view, ray),
                          star->y) == 0;
}

bool sky_find_moon(const View *view, const Level *level, MoonDisc *moon)
{
    /* It is drawn lower than its shadows say, where a window of 24 rows can show it. */
    static const float slope = 0.42F;
    static const float radius = 0.06F;

    moon->radius = (Point){radius * view->projection.focal_length, radius * view->unit_height};
    return moon_is_up(level) &&
           project(view, (Angle)level->moon * ANGLE_EIGHTH, slope, &moon->centre);
}

float sky_moon_distance(const MoonDisc *moon, int x, int y)
{
    const float across = ((float)x + 0.5F - moon->centre.x) / moon->radius.x;
    const float down = ((float)y + 0.5F - moon->centre.y) / moon->radius.y;

    return sqrtf(across * across + down * down);
}

/* The picture reaches from the horizon half way to the zenith, and repeats to keep its shape. */
Rgb sky_picture_at(const View *view, const Level *level, Angle heading, int y)
{
    enum { HEIGHTS_PER_TURN = 6 };

    if (!level->has_sky_art)
        return 0;

    const Image *image = &level->art[level->sky_art].image;
    const int repeats =
        int_max((HEIGHTS_PER_TURN * image->height + image->width / 2) / image->width, 1);
    const Fixed across = (Fixed)((Angle)(heading * (Angle)repeats) >> FIXED_BITS);
    const float down = 1 - (view->horizon - (float)y - 0.5F) / view->unit_height;

    return image_at(image, int_clamp((int)(down * (float)image->height), 0, image->height - 1) *
                                   image->width +
                               fixed_floor(across * image->width));
}
