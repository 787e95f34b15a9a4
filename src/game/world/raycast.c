#include "game/world/raycast.h"

#include <assert.h>
#include <stdlib.h>

/* Longer than any ray in the largest level, and short enough to multiply. */
static const Fixed endless = INT32_MAX / 2;

/* True for a face that lies along a line of constant x. */
static bool is_x_face(Compass face)
{
    return face == EAST || face == WEST;
}

/* Where a ray meets the grid line x = `line` (if `is_x_line`) or y = `line`. */
typedef struct {
    Fixed length;
    Fixed other; /* the other coordinate */
} Crossing;

/* False if the ray runs beside the line or away from it. */
static bool cross_line(Ray ray, bool is_x_line, Fixed line, Crossing *crossing)
{
    const int64_t gap = line - (is_x_line ? ray.origin.x : ray.origin.y);
    const int64_t speed = is_x_line ? ray.direction.x : ray.direction.y;
    const int64_t drift = is_x_line ? ray.direction.y : ray.direction.x;

    if (speed == 0 || gap * speed < 0)
        return false;

    const int64_t length = gap * FIXED_ONE / speed;
    const int64_t other = (is_x_line ? ray.origin.y : ray.origin.x) + gap * drift / speed;
    if (llabs(other) > endless)
        return false;
    *crossing =
        (Crossing){.length = length < endless ? (Fixed)length : endless, .other = (Fixed)other};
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
    const Fixed lines[COMPASS_COUNT] = {
        [EAST] = box.high.x, [SOUTH] = box.high.y, [WEST] = box.low.x, [NORTH] = box.low.y};

    return lines[face];
}

/* Fills in where the ray meets the plane of a face. False if that is beside the face. */
static bool hit_face(Ray ray, Box box, Compass face, Hit *hit)
{
    const bool is_x_line = is_x_face(face);
    Crossing crossing;

    if (!cross_line(ray, is_x_line, face_line(box, face), &crossing))
        return false;

    const Fixed low = is_x_line ? box.low.y : box.low.x;
    const Fixed high = is_x_line ? box.high.y : box.high.x;
    hit->length = crossing.length;
    hit->face = face;
    hit->along = from_left(face, crossing.other - low);
    return crossing.other >= low && crossing.other <= high;
}

/* Which of the east and west faces a ray can see. Travelling east, it meets west faces. */
static Compass visible_x_face(Ray ray)
{
    return ray.direction.x > 0 ? WEST : EAST;
}

/* Which of the north and south faces a ray can see. Travelling south, it meets north faces. */
static Compass visible_y_face(Ray ray)
{
    return ray.direction.y > 0 ? NORTH : SOUTH;
}

static Box box_shifted(Box box, Compass heading, Fixed distance)
{
    const TileCoord step = coord_step((TileCoord){0, 0}, heading);
    const Vec by = {step.x * distance, step.y * distance};

    return (Box){.low = {box.low.x + by.x, box.low.y + by.y},
                 .high = {box.high.x + by.x, box.high.y + by.y}};
}

static bool hit_door(const Door *door, Ray ray, Hit *hit)
{
    const Vec middle = coord_centre(door->coord);
    const Compass face = door->slide_direction == SOUTH ? visible_x_face(ray) : visible_y_face(ray);
    Box doorway = box_of_tile(door->coord);

    if (door->slide_direction == SOUTH)
        doorway.low.x = doorway.high.x = middle.x;
    else
        doorway.low.y = doorway.high.y = middle.y;

    hit->surface = SURFACE_DOOR;
    if (door->state == DOOR_OPEN)
        return false;
    if (!hit_face(ray, doorway, face, hit))
        return false;

    /* The leaf counts only where it has not yet slid into the wall. */
    return hit_face(ray, box_shifted(doorway, door->slide_direction, door->gap), face, hit);
}

static bool hit_sliding_wall(const SlidingWall *wall, Ray ray, Hit *hit)
{
    const Box box = box_shifted(box_of_tile(wall->from), wall->heading, wall->progress);

    if (hit_face(ray, box, visible_x_face(ray), hit))
        return true;
    return hit_face(ray, box, visible_y_face(ray), hit);
}

/* Fills in a hit on a door or sliding wall, which only partly fills its tile. False if none. */
static bool hit_inside(const World *world, Ray ray, TileCoord coord, TileState state, Hit *hit)
{
    if (state.kind != TILE_STATE_DOOR && state.kind != TILE_STATE_SLIDING)
        return false;

    *hit = (Hit){.coord = coord, .art = state.art};
    if (state.kind == TILE_STATE_DOOR)
        return hit_door(&world->doors[state.door], ray, hit);
    return hit_sliding_wall(&world->sliding, ray, hit);
}

static Hit hit_wall(const World *world, Ray ray, TileCoord coord, Compass face)
{
    const TileState in_front = world_tile_state(world, coord_step(coord, face));
    Hit hit = {.coord = coord, .face = face, .art = world_tile_state(world, coord).art};

    hit_face(ray, box_of_tile(coord), face, &hit);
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
    TileState state = world_tile_state(world, coord);
    Hit hit;

    for (int steps = 0; !hit_inside(world, ray, coord, state, &hit); steps++) {
        const bool crosses_x_line = speed_x > 0 && next_x <= next_y;

        if (steps == max_steps)
            return (Hit){.length = endless};
        if (crosses_x_line) {
            coord.x += step.x;
            next_x += FIXED_ONE * speed_y;
        } else {
            coord.y += step.y;
            next_y += FIXED_ONE * speed_x;
        }
        state = world_tile_state(world, coord);
        if (state.kind == TILE_STATE_WALL || state.kind == TILE_STATE_SECRET)
            return hit_wall(world, ray, coord,
                            crosses_x_line ? visible_x_face(ray) : visible_y_face(ray));
    }
    return hit;
}

Hit raycast(const World *world, Ray ray)
{
    assert(ray.direction.x != 0 || ray.direction.y != 0);
    return cast_within(world, ray, INT32_MAX);
}

bool raycast_is_clear(const World *world, Vec from, Vec to)
{
    const Ray ray = {.origin = from, .direction = {to.x - from.x, to.y - from.y}};
    const TileCoord first = coord_of(from);
    const TileCoord last = coord_of(to);
    const int boundaries = abs(last.x - first.x) + abs(last.y - first.y);

    if (ray.direction.x == 0 && ray.direction.y == 0)
        return true;
    return cast_within(world, ray, boundaries).length >= FIXED_ONE;
}
