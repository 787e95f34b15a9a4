#include "render/projection.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

bool lens_fit(Lens *lens, LensShape shape)
{
    const LensShape old = lens->shape;

    if (old.width == shape.width && old.strip == shape.strip && old.fov == shape.fov)
        return false;

    const double focal = shape.width / 2.0 / tan(shape.fov * M_PI / 360);
    const int count = (shape.width + shape.strip - 1) / shape.strip;
    free(lens->rays);
    lens->shape = shape;
    lens->count = count;
    lens->focal = (float)focal;
    lens->rays = NEW(Vec, count);

    for (int i = 0; i < count; i++) {
        const double right = (i + 0.5) * shape.strip - shape.width / 2.0;
        const double length = hypot(focal, right);

        lens->rays[i] = (Vec){(Fixed)lround(FIXED_ONE * focal / length),
                              (Fixed)lround(FIXED_ONE * right / length)};
    }
    return true;
}

void lens_free(Lens *lens)
{
    free(lens->rays);
    *lens = (Lens){0};
}
