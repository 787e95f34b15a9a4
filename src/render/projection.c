#include "render/projection.h"

#include "base/memory.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

bool projection_update(Projection *projection, ProjectionShape shape)
{
    assert(shape.strip_width >= 1 && shape.fov > 0 && shape.fov < 180);

    const ProjectionShape old = projection->shape;

    if (old.width == shape.width && old.strip_width == shape.strip_width && old.fov == shape.fov)
        return false;

    const double focal_length = shape.width / 2.0 / tan(shape.fov * M_PI / 360);
    const int ray_count = (shape.width + shape.strip_width - 1) / shape.strip_width;
    free(projection->rays);
    projection->shape = shape;
    projection->ray_count = ray_count;
    projection->focal_length = (float)focal_length;
    projection->rays = NEW(Vec, ray_count);

    for (int i = 0; i < ray_count; i++) {
        const double right = (i + 0.5) * shape.strip_width - shape.width / 2.0;
        const double length = hypot(focal_length, right);

        projection->rays[i] = (Vec){(Fixed)lround(FIXED_ONE * focal_length / length),
                                    (Fixed)lround(FIXED_ONE * right / length)};
    }
    return true;
}

void projection_free(Projection *projection)
{
    free(projection->rays);
    *projection = (Projection){0};
}
