/* The night sky, which is the same from everywhere: where its moon and stars lie in a view. */
#ifndef DIMHALL_RENDER_SKY_H
#define DIMHALL_RENDER_SKY_H

#include "render/paint/canvas.h"
#include "render/view.h"

enum { SKY_STAR_COUNT = 96 };

typedef struct {
    int x, y;       /* a pixel that shows sky */
    int brightness; /* out of RGB_WHOLE; the first stars are the brightest */
} Star;

/* False if the star with this index is not in view. */
bool sky_find_star(const View *view, int index, Star *star);

/* In pixels. */
typedef struct {
    Point centre, radius;
} MoonDisc;

/* False if the level has no moon, or it is behind the camera. Walls may still hide it. */
bool sky_find_moon(const View *view, const Level *level, MoonDisc *moon);

/* How far the middle of a pixel is from the middle of the moon, in radii. */
float sky_moon_distance(const MoonDisc *moon, int x, int y);

/* The pixel of the level's own picture that lies in a ray's row; 0 where there is none. */
Rgb sky_picture_at(const View *view, const Level *level, Angle heading, int y);

/* The direction in which a ray goes. */
static inline Angle sky_heading_of(const View *view, int ray)
{
    const Vec reach = view->columns[ray].reach;

    /* vec_angle is exact, as the rules need, but takes thirty sines. */
    return (Angle)(int64_t)(atan2(reach.y, reach.x) / M_PI * ANGLE_HALF);
}

#endif
