/*
 * Integer geometry, so that the rules give the same result on every machine.
 * Lengths are in tiles. X grows east and Y south; angles turn from east towards south.
 */
#ifndef DIMHALL_BASE_FIXED_POINT_H
#define DIMHALL_BASE_FIXED_POINT_H

#include "base/common.h"

/* 16.16 fixed point. */
typedef int32_t Fixed;

enum { FIXED_BITS = 16, FIXED_ONE = 1 << FIXED_BITS, FIXED_HALF = FIXED_ONE / 2 };

#define FIXED_RATIO(top, bottom) ((Fixed)((int64_t)FIXED_ONE * (top) / (bottom)))

/* A whole turn is 2^32, so angles wrap by themselves. */
typedef uint32_t Angle;

#define ANGLE_EIGHTH ((Angle)1 << 29)
#define ANGLE_QUARTER ((Angle)1 << 30)
#define ANGLE_HALF ((Angle)1 << 31)
#define ANGLE_DEGREES(degrees) ((Angle)(int64_t)((degrees) * (4294967296.0 / 360)))

/* A position or a direction. */
typedef struct {
    Fixed x, y;
} Vec;

/* The four directions of the grid, in the order of their angles. */
typedef enum { EAST, SOUTH, WEST, NORTH, COMPASS_COUNT } Compass;

/* A heading is a direction in eighths of a turn from east. */
enum { HEADING_COUNT = 8 };

/* The column and row of a tile, or a step between tiles. */
typedef struct {
    int x, y;
} TileCoord;

static inline Fixed fixed_mul(Fixed a, Fixed b)
{
    return (Fixed)((int64_t)a * b / FIXED_ONE);
}

static inline int fixed_floor(Fixed value)
{
    return value >> FIXED_BITS;
}

static inline Fixed fixed_fraction(Fixed value)
{
    return value & (FIXED_ONE - 1);
}

static inline float fixed_to_float(Fixed value)
{
    return (float)value / FIXED_ONE;
}

static inline TileCoord coord_of(Vec point)
{
    return (TileCoord){fixed_floor(point.x), fixed_floor(point.y)};
}

static inline Vec coord_centre(TileCoord coord)
{
    return (Vec){coord.x * FIXED_ONE + FIXED_HALF, coord.y * FIXED_ONE + FIXED_HALF};
}

static inline bool coord_equal(TileCoord a, TileCoord b)
{
    return a.x == b.x && a.y == b.y;
}

/* The neighbouring tile in a direction. */
static inline TileCoord coord_step(TileCoord from, Compass direction)
{
    static const TileCoord steps[COMPASS_COUNT] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    return (TileCoord){from.x + steps[direction].x, from.y + steps[direction].y};
}

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_between(Vec from, Vec to)
{
    return (Vec){to.x - from.x, to.y - from.y};
}

static inline Vec vec_scale(Vec vector, Fixed factor)
{
    return (Vec){fixed_mul(vector.x, factor), fixed_mul(vector.y, factor)};
}

static inline bool vec_equal(Vec a, Vec b)
{
    return a.x == b.x && a.y == b.y;
}

/* The larger of the distances along the two axes, which is how the rules measure. */
static inline Fixed vec_chebyshev_distance(Vec a, Vec b)
{
    return int_max(int_max(a.x - b.x, b.x - a.x), int_max(a.y - b.y, b.y - a.y));
}

/* The square of the straight distance, in units of FIXED_ONE squared. */
static inline int64_t vec_distance_squared(Vec a, Vec b)
{
    const Vec gap = vec_between(a, b);

    return (int64_t)gap.x * gap.x + (int64_t)gap.y * gap.y;
}

/* True if two points are less than `radius` apart in a straight line. */
static inline bool vec_is_within(Vec a, Vec b, Fixed radius)
{
    return vec_distance_squared(a, b) < (int64_t)radius * radius;
}

/* The shorter turn from one angle to another: positive is clockwise. */
static inline int64_t angle_difference(Angle from, Angle to)
{
    return (int64_t)(Angle)(to - from + ANGLE_HALF) - ANGLE_HALF;
}

/* The heading that is nearest to an angle. */
static inline int angle_heading(Angle angle)
{
    return (int)((Angle)(angle + ANGLE_EIGHTH / 2) / ANGLE_EIGHTH);
}

/* The unit vector of an angle: within one unit of the last place, and exact on the axes. */
Vec vec_from_angle(Angle angle);

/* Turns `vector` by the angle of the unit vector `by`. */
Vec vec_rotate(Vec vector, Vec by);

/* A point as seen from `origin`: x is ahead along `facing`, and y to the right. */
Vec vec_relative_to(Vec origin, Angle facing, Vec point);

/* The direction of a vector, to a hundredth of a degree. */
Angle vec_angle(Vec vector);

/* The neighbouring tile along a heading, which may be diagonal. */
TileCoord coord_ahead(TileCoord from, int heading);

Compass compass_nearest(Angle angle);
Compass compass_opposite(Compass direction);
Angle compass_angle(Compass direction);

/* "east", "south", "west" and "north", then NULL. */
extern const char *const compass_names[COMPASS_COUNT + 1];

#endif
