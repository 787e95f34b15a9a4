/* Which way each column looks, and the correction that keeps straight walls straight. */
#ifndef DIMHALL_RENDER_PROJECTION_H
#define DIMHALL_RENDER_PROJECTION_H

#include "base/fixed_point.h"

typedef struct {
    int width; /* pixels */
    int strip; /* pixels per ray */
    int fov;   /* degrees from edge to edge */
} ProjectionShape;

typedef struct {
    ProjectionShape shape;
    int count;   /* of rays */
    float focal; /* the pixels that one cell spans at a distance of one cell */

    /*
     * Unit vectors, x ahead and y to the right, through evenly spaced points of a flat screen.
     * So x is also the factor that turns a ray's length into perpendicular distance.
     */
    Vec *rays;
} Projection;

/* Works on a zeroed lens too. Rebuilds the table only if the shape is new, and says if it did. */
bool projection_fit(Projection *projection, ProjectionShape shape);
void projection_free(Projection *projection);

#endif
