#include "game/collision.h"

#include <stdlib.h>

/* How far a body may overlap a corner and still be eased round it. */
static const Fixed max_easing = FIXED_RATIO(3, 10);

/* The smallest box that holds every obstacle which a body centred there would overlap. */
static bool find_obstruction(const World *world, Vec centre, Box *all)
{
    const Box body = box_around(centre, BODY_HALF_WIDTH);
    const TileCoord first = coord_of(body.low);
    const TileCoord last = coord_of(body.high);
    bool found = false;

    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            Box box;

            if (!world_obstacle(world, (TileCoord){x, y}, &box) || !box_overlaps(body, box))
                continue;
            if (!found)
                *all = box;
            all->low = (Vec){int_min(all->low.x, box.low.x), int_min(all->low.y, box.low.y)};
            all->high = (Vec){int_max(all->high.x, box.high.x), int_max(all->high.y, box.high.y)};
            found = true;
        }
    }
    return found;
}

bool collision_fits(const World *world, Vec centre)
{
    Box obstruction;

    return !find_obstruction(world, centre, &obstruction);
}

typedef enum { AXIS_X, AXIS_Y } Axis;

static Fixed part(Vec vector, Axis axis)
{
    return axis == AXIS_X ? vector.x : vector.y;
}

static Vec with_part(Vec vector, Axis axis, Fixed value)
{
    return axis == AXIS_X ? (Vec){value, vector.y} : (Vec){vector.x, value};
}

/* Moves along one axis, up to the first obstacle. */
static Vec advance(const World *world, Vec centre, Axis axis, Fixed distance)
{
    const Vec target = with_part(centre, axis, part(centre, axis) + distance);
    Box box;

    if (!find_obstruction(world, target, &box))
        return target;
    if (distance > 0)
        return with_part(centre, axis, part(box.low, axis) - BODY_HALF_WIDTH);
    return with_part(centre, axis, part(box.high, axis) + BODY_HALF_WIDTH);
}

/* The sideways step that would clear the corner in the way of a move along `axis`, or 0. */
static Fixed easing(const World *world, Vec centre, Axis axis, Fixed distance)
{
    const Axis side = axis == AXIS_X ? AXIS_Y : AXIS_X;
    const Vec target = with_part(centre, axis, part(centre, axis) + distance);
    Box box;

    if (!find_obstruction(world, target, &box))
        return 0;

    const Fixed back = part(box.low, side) - BODY_HALF_WIDTH - part(centre, side);
    const Fixed on = part(box.high, side) + BODY_HALF_WIDTH - part(centre, side);
    const Fixed shift = abs(back) < abs(on) ? back : on;
    if (abs(shift) > max_easing ||
        !collision_fits(world, with_part(target, side, part(centre, side) + shift)))
        return 0;
    return int_clamp(shift, -abs(distance), abs(distance));
}

Vec collision_slide(const World *world, Vec centre, Vec step)
{
    const Axis main = abs(step.x) >= abs(step.y) ? AXIS_X : AXIS_Y;
    const Axis side = main == AXIS_X ? AXIS_Y : AXIS_X;
    const Fixed ease = easing(world, centre, main, part(step, main));
    const Vec moved = advance(world, centre, main, part(step, main));

    return advance(world, moved, side, ease != 0 ? ease : part(step, side));
}

bool collision_settle(const World *world, Vec *centre)
{
    const Vec middle = coord_centre(coord_of(*centre));

    if (collision_fits(world, *centre))
        return true;
    if (!collision_fits(world, middle))
        return false;

    const Vec level = advance(world, middle, AXIS_X, centre->x - middle.x);
    *centre = advance(world, level, AXIS_Y, centre->y - middle.y);
    return true;
}
