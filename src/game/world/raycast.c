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

/* The line across the middle of a tile, along the axis of `way`, which is EAST or SOUTH. */
static Box box_across_tile(TileCoord coord, Compass way)
{
    const Vec middle = coord_centre(coord);
    Box line = box_of_tile(coord);

    if (way == SOUTH)
        line.low.x = line.high.x = middle.x;
    else
        line.low.y = line.high.y = middle.y;
    return line;
}

/* A gate rises in place, so its leaf is always there to be drawn. */
static bool hit_door(const Level *level, const Door *door, Ray ray, Hit *hit)
{
    const Compass face = door->slide_direction == SOUTH ? visible_x_face(ray) : visible_y_face(ray);
    const Box doorway = box_across_tile(door->coord, door->slide_direction);

    hit->surface = SURFACE_DOOR;
    if (level_has_mechanism(level, door->coord, MECHANISM_GATE))
        return hit_face(ray, doorway, face, hit);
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

static bool holds_grate(const World *world, TileCoord coord)
{
    return level_tile(world->level, coord)->kind != TILE_FLOOR;
}

/*
 * Bars run from the middle of their tile to each wall, door or grate beside it, so a fence can turn
 * a corner. With one such neighbour or none they cross the whole tile. This tests those that lie
 * along the axis of `way`, which is EAST or SOUTH.
 */
static bool hit_bars(const World *world, Ray ray, Compass way, Hit *hit)
{
    const Compass side = way == EAST ? SOUTH : EAST;
    const bool has_ahead = holds_grate(world, coord_step(hit->coord, way));
    const bool has_behind = holds_grate(world, coord_step(hit->coord, compass_opposite(way)));
    const int across = holds_grate(world, coord_step(hit->coord, side)) +
                       holds_grate(world, coord_step(hit->coord, compass_opposite(side)));
    const int along = has_ahead + has_behind;
    const bool is_corner = along == 1 && across == 1;
    const bool is_whole = along > across || (along == across && way == EAST);
    const Compass face = way == SOUTH ? visible_x_face(ray) : visible_y_face(ray);

    if (!hit_face(ray, box_across_tile(hit->coord, way), face, hit))
        return false;

    const bool is_ahead = from_left(face, hit->along) >= FIXED_HALF;
    return is_corner ? is_ahead == has_ahead : is_whole;
}

/* The nearest of a grate's hits if `index` is 0, and the second if it is 1. */
static bool hit_grate(const World *world, Ray ray, int index, Hit *hit)
{
    Hit other = *hit;
    const bool has_one = hit_bars(world, ray, EAST, hit);
    const bool has_other = hit_bars(world, ray, SOUTH, &other);
    const bool is_other_nearer = has_other && (!has_one || other.length < hit->length);

    if (is_other_nearer == (index == 0))
        *hit = other;
    hit->surface = SURFACE_GRATE;
    return index < has_one + has_other;
}

/* Fills in the next hit on what only partly fills the walk's tile. False if there is no more. */
static bool hit_inside(RayWalk *walk, TileState state, Hit *hit)
{
    const World *world = walk->world;
    const int index = walk->inside_count++;

    *hit = (Hit){.coord = walk->coord, .art = state.art, .section = walk->section};
    if (state.kind == TILE_STATE_GRATE)
        return hit_grate(world, walk->ray, index, hit);
    if (index > 0 || !(state.kind == TILE_STATE_DOOR
                           ? hit_door(world->level, &world->doors[state.door], walk->ray, hit)
                           : hit_sliding_wall(&world->sliding, walk->ray, hit)))
        return false;
    if (level_tile(world->level, walk->coord)->is_see_through)
        hit->surface = SURFACE_GRATE;
    else
        hit->section = walk->section = section_filled(walk->section);
    return true;
}

static bool is_partly_filled(TileState state)
{
    return state.kind == TILE_STATE_DOOR || state.kind == TILE_STATE_SLIDING ||
           state.kind == TILE_STATE_GRATE;
}

static bool is_filled(TileState state)
{
    return state.kind == TILE_STATE_WALL || state.kind == TILE_STATE_SECRET;
}

/* The wall beyond the edge is as high as the tile before it, and nothing lies behind it. */
static Hit hit_boundary(RayWalk *walk, TileState state, Compass face)
{
    const World *world = walk->world;
    const TileCoord in_front = coord_step(walk->coord, face);
    const bool is_outside = !level_contains(world->level, walk->coord);
    const Section section = heights_section(world->level, is_outside ? in_front : walk->coord);
    Hit hit = {.coord = walk->coord, .face = face, .art = state.art};

    hit_face(walk->ray, box_of_tile(walk->coord), face, &hit);
    hit.section = walk->section = is_filled(state) ? section_filled(section) : section;
    if (is_outside)
        walk->steps_left = 0;
    if (!is_filled(state)) {
        hit.surface = SURFACE_STEP;
        hit.art = level_tile(world->level, walk->coord)->side;
    } else if (world_tile_state(world, in_front).kind == TILE_STATE_DOOR) {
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

RayWalk raycast_begin(const World *world, Ray ray)
{
    assert(ray.direction.x != 0 || ray.direction.y != 0);
    return (RayWalk){.world = world,
                     .ray = ray,
                     .coord = coord_of(ray.origin),
                     .section = heights_section(world->level, coord_of(ray.origin)),
                     .next_x = gap_to_line(ray.origin.x, ray.direction.x) * abs(ray.direction.y),
                     .next_y = gap_to_line(ray.origin.y, ray.direction.y) * abs(ray.direction.x),
                     .steps_left = INT32_MAX};
}

/*
 * Moves to the next tile, and returns the face by which it is entered. The next x line comes first
 * if gap_x / speed_x <= gap_y / speed_y. Cross-multiplied, the test is exact and needs no division,
 * so no ray leaks between two walls that meet at a corner.
 */
static inline Compass step_to_next_tile(RayWalk *walk)
{
    const Vec direction = walk->ray.direction;

    walk->steps_left--;
    walk->inside_count = 0;
    if (direction.x != 0 && walk->next_x <= walk->next_y) {
        walk->coord.x += direction.x > 0 ? 1 : -1;
        walk->next_x += (int64_t)FIXED_ONE * abs(direction.y);
        return visible_x_face(walk->ray);
    }
    walk->coord.y += direction.y > 0 ? 1 : -1;
    walk->next_y += (int64_t)FIXED_ONE * abs(direction.x);
    return visible_y_face(walk->ray);
}

bool raycast_next(RayWalk *walk, Hit *hit)
{
    const Level *level = walk->world->level;
    TileState state = world_tile_state(walk->world, walk->coord);

    while (!is_partly_filled(state) || !hit_inside(walk, state, hit)) {
        if (walk->steps_left == 0)
            return false;

        const Compass face = step_to_next_tile(walk);
        state = world_tile_state(walk->world, walk->coord);
        if (is_filled(state) ||
            (level_has_heights(level) &&
             !section_equal(walk->section, heights_section(level, walk->coord)))) {
            *hit = hit_boundary(walk, state, face);
            return true;
        }
    }
    return true;
}

static inline bool lies_below(const World *world, TileCoord coord, Fixed height)
{
    if (!level_contains(world->level, coord))
        return false;

    const TileState state = world_tile_state(world, coord);
    const Section section = heights_section(world->level, coord);
    const bool is_bare =
        section.ceiling == HEIGHT_SKY && !is_filled(state) && !is_partly_filled(state);

    return height_to_fixed(is_bare ? section.floor : section.top) <= height;
}

void raycast_pass_over(RayWalk *walk, Fixed height, Fixed rise)
{
    const World *world = walk->world;
    const Fixed max_top = height_to_fixed(world->level->max_top);
    RayWalk ahead = *walk;
    int steps = 0;

    /* From a corner of a tile, two steps may take the line no way at all. */
    for (; lies_below(world, ahead.coord, height); steps++) {
        walk->coord = ahead.coord;
        walk->next_x = ahead.next_x;
        walk->next_y = ahead.next_y;
        if (height >= max_top) {
            walk->steps_left = 0;
            break;
        }
        step_to_next_tile(&ahead);
        height += steps >= 2 ? rise : 0;
    }
    if (steps > 1) {
        const Section section = heights_section(world->level, walk->coord);

        walk->section =
            is_filled(world_tile_state(world, walk->coord)) ? section_filled(section) : section;
        walk->inside_count = 0;
    }
}

static bool opening_holds(Opening opening, Fixed height)
{
    return opening.low < opening.high && height >= height_to_fixed(opening.low) &&
           height <= height_to_fixed(opening.high);
}

/* An empty one if the section is solid at that height. */
static Opening opening_at(Section section, Fixed height)
{
    for (OpeningKind kind = 0; kind < OPENING_COUNT; kind++) {
        if (opening_holds(section_opening(section, kind), height))
            return section_opening(section, kind);
    }
    return (Opening){0};
}

/*
 * Follows a line that begins at `height` and rises by `rise` for each length of the ray. Openings
 * are convex, so it is clear if it enters and leaves each tile by the same one. False, with the
 * boundary at which that fails, if it is stopped before `max_length`.
 */
static bool follow_line(RayWalk *walk, Fixed height, Fixed rise, Fixed max_length, Hit *hit)
{
    Opening opening = opening_at(walk->section, height);

    while (raycast_next(walk, hit) && hit->length < max_length) {
        const Fixed here = height + fixed_mul(rise, hit->length);

        if (!opening_holds(opening, here))
            return false;
        opening = opening_at(hit->section, here);
        if (opening.low >= opening.high)
            return false;
    }
    return opening_holds(opening, height + fixed_mul(rise, max_length));
}

Hit raycast(const World *world, Ray ray)
{
    RayWalk walk = raycast_begin(world, ray);
    Hit hit = {0};

    /* A line that passes over the level's edge leaves that edge as the last hit. */
    follow_line(&walk, world_eye(world, ray.origin).height, 0, INT32_MAX, &hit);
    return hit;
}

/* Light and sight spend their time here. Inlined whole, it is spared what only the view needs. */
__attribute__((flatten)) bool raycast_is_clear_between(const World *world, Spot from, Spot to)
{
    const TileCoord first = coord_of(from.position);
    const TileCoord last = coord_of(to.position);
    Hit hit;

    if (vec_equal(from.position, to.position))
        return true;

    RayWalk walk =
        raycast_begin(world, (Ray){from.position, vec_between(from.position, to.position)});
    walk.steps_left = abs(last.x - first.x) + abs(last.y - first.y);
    return follow_line(&walk, from.height, to.height - from.height, FIXED_ONE, &hit);
}

bool raycast_is_clear(const World *world, Vec from, Vec to)
{
    return raycast_is_clear_between(world, world_eye(world, from), world_eye(world, to));
}
