#include "render/projection.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

bool projection_fit(Projection *projection, ProjectionShape shape)
{
    const ProjectionShape old = projection->shape;

    if (old.width == shape.width && old.strip == shape.strip && old.fov == shape.fov)
        return false;

    const double focal = shape.width / 2.0 / tan(shape.fov * M_PI / 360);
    const int count = (shape.width + shape.strip - 1) / shape.strip;
    free(projection->rays);
    projection->shape = shape;
    projection->count = count;
    projection->focal = (float)focal;
    projection->rays = NEW(Vec, count);

    for (int i = 0; i < count; i++) {
        const double right = (i + 0.5) * shape.strip - shape.width / 2.0;
        const double length = hypot(focal, right);

        projection->rays[i] = (Vec){(Fixed)lround(FIXED_ONE * focal / length),
                                    (Fixed)lround(FIXED_ONE * right / length)};
    }
    return true;
}

void projection_free(Projection *projection)
{
    free(projection->rays);
    *projection = (Projection){0};
}
