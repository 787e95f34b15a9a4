#include "game/raycast.h"

#include <stdlib.h>

/* Longer than any ray in the largest level, and short enough to multiply. */
static const Fixed endless = INT32_MAX / 2;

static bool is_upright(Compass face)
{
    return face == EAST || face == WEST;
}

/* Where a ray meets the grid line x = `line` (if `upright`) or y = `line`. */
typedef struct {
    Fixed length;
    Fixed other; /* the other coordinate */
} Crossing;

/* False if the ray runs beside the line or away from it. */
static bool cross_line(Ray ray, bool upright, Fixed line, Crossing *crossing)
{
    const int64_t gap = line - (upright ? ray.origin.x : ray.origin.y);
    const int64_t speed = upright ? ray.direction.x : ray.direction.y;
    const int64_t drift = upright ? ray.direction.y : ray.direction.x;

    if (speed == 0 || gap * speed < 0)
        return false;

    const int64_t length = gap * FIXED_ONE / speed;
    const int64_t other = (upright ? ray.origin.y : ray.origin.x) + gap * drift / speed;
    if (llabs(other) > endless)
        return false;
    *crossing = (Crossing){length < endless ? (Fixed)length : endless, (Fixed)other};
    return true;
}

/* Turns an offset that grows east or south into one that grows to the viewer's right. */
static Fixed from_left(Compass face, Fixed offset)
{
    const Fixed inside = int_clamp(offset, 0, FIXED_ONE - 1);

    return face == SOUTH || face == WEST ? inside : FIXED_ONE - 1 - inside;
}

static Fixed face_line(Box box, Compass face)
{
    const Fixed lines[COMPASS_COUNT] = {box.high.x, box.high.y, box.low.x, box.low.y};

    return lines[face];
}

/* Fills in where the ray meets the plane of a face. False if that is beside the face. */
static bool strike_face(Ray ray, Box box, Compass face, Hit *hit)
{
    const bool upright = is_upright(face);
    Crossing crossing;

    if (!cross_line(ray, upright, face_line(box, face), &crossing))
        return false;

    const Fixed low = upright ? box.low.y : box.low.x;
    const Fixed high = upright ? box.high.y : box.high.x;
    hit->length = crossing.length;
    hit->face = face;
    hit->along = from_left(face, crossing.other - low);
    return crossing.other >= low && crossing.other <= high;
}

/* The faces that a ray can see: it meets a west face only by travelling east. */
static Compass facing_across(Ray ray)
{
    return ray.direction.x > 0 ? WEST : EAST;
}

static Compass facing_along(Ray ray)
{
    return ray.direction.y > 0 ? NORTH : SOUTH;
}

static Box box_shifted(Box box, Compass heading, Fixed distance)
{
    const TileCoord step = coord_step((TileCoord){0, 0}, heading);
    const Vec by = {step.x * distance, step.y * distance};

    return (Box){{box.low.x + by.x, box.low.y + by.y}, {box.high.x + by.x, box.high.y + by.y}};
}

static bool strike_door(const Door *door, Ray ray, Hit *hit)
{
    const Vec middle = coord_centre(door->coord);
    const Compass face = door->slides == SOUTH ? facing_across(ray) : facing_along(ray);
    Box doorway = box_of_tile(door->coord);

    if (door->slides == SOUTH)
        doorway.low.x = doorway.high.x = middle.x;
    else
        doorway.low.y = doorway.high.y = middle.y;

    /* The leaf counts only where it has not yet slid into the wall. */
    hit->surface = SURFACE_DOOR;
    return door->state != DOOR_OPEN && strike_face(ray, doorway, face, hit) &&
           strike_face(ray, box_shifted(doorway, door->slides, door->gap), face, hit);
}

static bool strike_sliding_wall(const SlidingWall *wall, Ray ray, Hit *hit)
{
    const Box box = box_shifted(box_of_tile(wall->from), wall->heading, wall->progress);

    return strike_face(ray, box, facing_across(ray), hit) ||
           strike_face(ray, box, facing_along(ray), hit);
}

/* Tests what only partly fills a cell. */
static bool strike_inside(const World *world, Ray ray, TileCoord coord, TileState square, Hit *hit)
{
    if (square.kind != TILE_STATE_DOOR && square.kind != TILE_STATE_SLIDING)
        return false;

    *hit = (Hit){.coord = coord, .art = square.art};
    if (square.kind == TILE_STATE_DOOR)
        return strike_door(&world->doors[square.door], ray, hit);
    return strike_sliding_wall(&world->sliding, ray, hit);
}

static Hit strike_wall(const World *world, Ray ray, TileCoord coord, Compass face)
{
    const TileState in_front = world_tile_state(world, coord_step(coord, face));
    Hit hit = {.coord = coord, .face = face, .art = world_tile_state(world, coord).art};

    strike_face(ray, box_of_tile(coord), face, &hit);
    if (in_front.kind == TILE_STATE_DOOR) {
        hit.surface = SURFACE_FRAME;
        hit.art = world->level->door_frame;
    }
    return hit;
}

/* How far a coordinate is from the next grid line in the direction of travel. */
static int64_t gap_to_line(Fixed position, Fixed speed)
{
    return speed > 0 ? FIXED_ONE - fixed_fraction(position) : fixed_fraction(position);
}

/* Gives up, with an endless hit, after crossing `max_steps` boundaries. */
static Hit cast_within(const World *world, Ray ray, int max_steps)
{
    /*
     * The next x line comes first if gap_x / speed_x <= gap_y / speed_y. Cross-multiplied, the
     * test is exact and needs no division, so no ray leaks between two walls that meet at a corner.
     */
    const int64_t speed_x = abs(ray.direction.x);
    const int64_t speed_y = abs(ray.direction.y);
    const TileCoord step = {ray.direction.x > 0 ? 1 : -1, ray.direction.y > 0 ? 1 : -1};
    int64_t next_x = gap_to_line(ray.origin.x, ray.direction.x) * speed_y;
    int64_t next_y = gap_to_line(ray.origin.y, ray.direction.y) * speed_x;
    TileCoord coord = coord_of(ray.origin);
    TileState square = world_tile_state(world, coord);
    Hit hit;

    for (int steps = 0; !strike_inside(world, ray, coord, square, &hit); steps++) {
        const bool across = speed_x > 0 && next_x <= next_y;

        if (steps == max_steps)
            return (Hit){.length = endless};
        if (across) {
            coord.x += step.x;
            next_x += FIXED_ONE * speed_y;
        } else {
            coord.y += step.y;
            next_y += FIXED_ONE * speed_x;
        }
        square = world_tile_state(world, coord);
        if (square.kind == TILE_STATE_WALL || square.kind == TILE_STATE_SECRET)
            return strike_wall(world, ray, coord, across ? facing_across(ray) : facing_along(ray));
    }
    return hit;
}

Hit raycast(const World *world, Ray ray)
{
    return cast_within(world, ray, INT32_MAX);
}

bool raycast_is_clear(const World *world, Vec from, Vec to)
{
    const Ray ray = {from, {to.x - from.x, to.y - from.y}};
    const TileCoord first = coord_of(from);
    const TileCoord last = coord_of(to);

    if (ray.direction.x == 0 && ray.direction.y == 0)
        return true;
    return cast_within(world, ray, abs(last.x - first.x) + abs(last.y - first.y)).length >=
           FIXED_ONE;
}
