#include "base/fixed.h"

const char *const compass_names[COMPASS_COUNT + 1] = {"east", "south", "west", "north", NULL};

/* Sine of 0 to 90 degrees by its Taylor series, worked with 30 fraction bits. */
static Fixed quarter_sine(Angle angle)
{
    enum { WORK_BITS = 30, TERMS = 6 };
    const int64_t one = (int64_t)1 << WORK_BITS;
    const int64_t half_pi = 1686629713;
    const int64_t radians = angle * half_pi / ANGLE_QUARTER;
    const int64_t square = radians * radians / one;
    const int64_t last_place = one / FIXED_ONE;
    int64_t term = radians;
    int64_t sum = 0;

    for (int64_t n = 1; n <= TERMS; n++) {
        sum += term;
        term = -term * square / one / (2 * n * (2 * n + 1));
    }
    return (Fixed)((sum + last_place / 2) / last_place);
}

static Fixed sine(Angle angle)
{
    const Angle in_half = angle % ANGLE_HALF;
    const Fixed size = quarter_sine(in_half <= ANGLE_QUARTER ? in_half : ANGLE_HALF - in_half);

    return angle < ANGLE_HALF ? size : -size;
}

Vec vec_from_angle(Angle angle)
{
    return (Vec){sine(angle + ANGLE_QUARTER), sine(angle)};
}

Vec vec_rotate(Vec vector, Vec by)
{
    const int64_t x = (int64_t)vector.x * by.x - (int64_t)vector.y * by.y;
    const int64_t y = (int64_t)vector.x * by.y + (int64_t)vector.y * by.x;

    return (Vec){(Fixed)(x / FIXED_ONE), (Fixed)(y / FIXED_ONE)};
}

Spot spot_step(Spot from, Compass direction)
{
    static const Spot steps[COMPASS_COUNT] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    return (Spot){from.x + steps[direction].x, from.y + steps[direction].y};
}

Compass compass_nearest(Angle angle)
{
    return (Compass)((Angle)(angle + ANGLE_QUARTER / 2) / ANGLE_QUARTER);
}

Compass compass_opposite(Compass direction)
{
    return (Compass)((direction + 2) % COMPASS_COUNT);
}

Angle compass_angle(Compass direction)
{
    return (Angle)direction * ANGLE_QUARTER;
}
