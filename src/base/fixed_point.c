#include "base/fixed_point.h"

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

    /* Unrolled, it divides only by constants, which is several times faster. */
#pragma GCC unroll 6
    for (int64_t n = 1; n <= TERMS; n++) {
        sum += term;
        term = -term * square / one / (2 * n * (2 * n + 1));
    }
    return (Fixed)((sum + last_place / 2) / last_place);
}

static Fixed sine(Angle angle)
{
    const Angle in_half = angle % ANGLE_HALF;
    const Fixed magnitude = quarter_sine(in_half <= ANGLE_QUARTER ? in_half : ANGLE_HALF - in_half);

    return angle < ANGLE_HALF ? magnitude : -magnitude;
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

Vec vec_relative_to(Vec origin, Angle facing, Vec point)
{
    return vec_rotate(vec_between(origin, point), vec_from_angle(0 - facing));
}

/* Settles one bit at a time, by asking on which side of a trial direction the vector lies. */
Angle vec_angle(Vec vector)
{
    static const Angle finest = ANGLE_DEGREES(0.004);
    const bool is_in_second_half = vector.y < 0 || (vector.y == 0 && vector.x < 0);
    Angle angle = is_in_second_half ? ANGLE_HALF : 0;

    for (Angle bit = ANGLE_QUARTER; bit > finest; bit /= 2) {
        const Vec trial = vec_from_angle(angle + bit);

        if ((int64_t)trial.x * vector.y >= (int64_t)trial.y * vector.x)
            angle += bit;
    }
    return angle;
}

TileCoord coord_ahead(TileCoord from, int heading)
{
    const Compass direction = (Compass)(heading / 2);
    const Compass clockwise = (Compass)((direction + 1) % COMPASS_COUNT);
    const bool is_diagonal = heading % 2 != 0;
    const TileCoord ahead = coord_step(from, direction);

    return is_diagonal ? coord_step(ahead, clockwise) : ahead;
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
