/* The direction of each ray, and the correction that keeps straight walls straight. */
#ifndef DIMHALL_RENDER_PROJECTION_H
#define DIMHALL_RENDER_PROJECTION_H

#include "base/fixed_point.h"

typedef struct {
    int width;       /* pixels */
    int strip_width; /* pixels per ray */
    int fov;         /* degrees from edge to edge */
} ProjectionShape;

typedef struct {
    ProjectionShape shape;
    int ray_count;      /* of rays */
    float focal_length; /* the pixels that one tile spans at a distance of one tile */

    /*
     * Unit vectors, x ahead and y to the right, through evenly spaced points of a flat screen.
     * So x is also the factor that turns a ray's length into perpendicular distance. Owned.
     */
    Vec *rays;
} Projection;

/* Rebuilds the rays if the shape has changed, and returns whether it did. May start zeroed. */
bool projection_update(Projection *projection, ProjectionShape shape);
void projection_free(Projection *projection);

#endif
