#include "game/world/collision.h"

#include <assert.h>
#include <stdlib.h>

/* How far, in tiles, a body may overlap a corner and still be eased round it. */
static const Fixed max_easing = FIXED_RATIO(3, 10);

/* For a body that stands on `footing`, a tile that it cannot step to is solid. */
static bool find_obstacle(const World *world, TileCoord footing, TileCoord coord, Box *box)
{
    if (heights_step(world->level, footing, coord) != STEP_BLOCKED || coord_equal(coord, footing))
        return world_obstacle(world, coord, box);
    *box = box_of_tile(coord);
    return true;
}

/* The smallest box that holds every obstacle which a body at `centre` would overlap. */
static bool find_obstruction(const World *world, TileCoord footing, Vec centre, Box *all)
{
    const Box body = box_around(centre, BODY_HALF_WIDTH);
    const TileCoord first = coord_of(body.low);
    const TileCoord last = coord_of(body.high);
    bool found = false;

    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            Box box;

            if (!find_obstacle(world, footing, (TileCoord){x, y}, &box) || !box_overlaps(body, box))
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

    return !find_obstruction(world, coord_of(centre), centre, &obstruction);
}

typedef enum { AXIS_X, AXIS_Y } Axis;

static Fixed component(Vec vector, Axis axis)
{
    return axis == AXIS_X ? vector.x : vector.y;
}

static Vec with_component(Vec vector, Axis axis, Fixed value)
{
    return axis == AXIS_X ? (Vec){value, vector.y} : (Vec){vector.x, value};
}

/* Moves along one axis, up to the first obstacle. */
static Vec advance(const World *world, Vec centre, Axis axis, Fixed distance)
{
    const Vec target = with_component(centre, axis, component(centre, axis) + distance);
    Box box;

    if (!find_obstruction(world, coord_of(centre), target, &box))
        return target;
    if (distance > 0)
        return with_component(centre, axis, component(box.low, axis) - BODY_HALF_WIDTH);
    return with_component(centre, axis, component(box.high, axis) + BODY_HALF_WIDTH);
}

/* The sideways step that would clear the corner in the way of a move along `axis`, or 0. */
static Fixed easing(const World *world, Vec centre, Axis axis, Fixed distance)
{
    const Axis side = axis == AXIS_X ? AXIS_Y : AXIS_X;
    const Vec target = with_component(centre, axis, component(centre, axis) + distance);
    Box box;

    if (!find_obstruction(world, coord_of(centre), target, &box))
        return 0;

    const Fixed past_low = component(box.low, side) - BODY_HALF_WIDTH - component(centre, side);
    const Fixed past_high = component(box.high, side) + BODY_HALF_WIDTH - component(centre, side);
    const Fixed shift = abs(past_low) < abs(past_high) ? past_low : past_high;
    if (abs(shift) > max_easing ||
        !collision_fits(world, with_component(target, side, component(centre, side) + shift)))
        return 0;
    return int_clamp(shift, -abs(distance), abs(distance));
}

static bool is_drop_between(const World *world, Vec from, Vec to)
{
    return heights_step(world->level, coord_of(from), coord_of(to)) == STEP_DROP;
}

/*
 * As advance, but a drop stops the middle of the body at its edge unless `may_drop`. On coming to
 * another height, the body is moved clear of whatever is too high from there.
 */
static Vec advance_over_heights(const World *world, Vec centre, Axis axis, Fixed distance,
                                bool may_drop)
{
    const Box tile = box_of_tile(coord_of(centre));
    Vec moved = advance(world, centre, axis, distance);

    if (!level_has_heights(world->level) || coord_equal(coord_of(moved), coord_of(centre)))
        return moved;
    if ((may_drop || !is_drop_between(world, centre, moved)) && collision_settle(world, &moved))
        return moved;
    return with_component(
        centre, axis, distance > 0 ? component(tile.high, axis) - 1 : component(tile.low, axis));
}

static Axis major_axis(Vec step)
{
    return abs(step.x) >= abs(step.y) ? AXIS_X : AXIS_Y;
}

Vec collision_slide(const World *world, Vec centre, Vec step, bool may_drop)
{
    assert(abs(step.x) <= FIXED_HALF && abs(step.y) <= FIXED_HALF);

    const Axis major = major_axis(step);
    const Axis side = major == AXIS_X ? AXIS_Y : AXIS_X;
    const Fixed ease = easing(world, centre, major, component(step, major));
    const Vec moved = advance_over_heights(world, centre, major, component(step, major), may_drop);

    return advance_over_heights(world, moved, side, ease != 0 ? ease : component(step, side),
                                false);
}

bool collision_is_at_brink(const World *world, Vec centre, Vec step)
{
    const Axis major = major_axis(step);
    const Vec ahead = advance(world, centre, major, int_clamp(component(step, major), -1, 1));

    return heights_step_by_lift(world->level, coord_of(centre), coord_of(ahead)) == STEP_DROP;
}

bool collision_settle(const World *world, Vec *centre)
{
    const Vec middle = coord_centre(coord_of(*centre));

    if (collision_fits(world, *centre))
        return true;
    if (!collision_fits(world, middle))
        return false;

    const Vec moved_in_x = advance(world, middle, AXIS_X, centre->x - middle.x);
    *centre = advance(world, moved_in_x, AXIS_Y, centre->y - middle.y);
    return true;
}
