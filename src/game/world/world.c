#include "game/world/world.h"

#include "base/memory.h"

#include <stdlib.h>

static const Fixed prop_half_width = FIXED_RATIO(1, 4);

/* A gate may also stand in a fence, or in a row of gates. */
static bool holds_door(const Level *level, TileCoord door, Compass way)
{
    const TileCoord beside = coord_step(door, way);

    return level_is_wall(level, beside) || (level_has_mechanism(level, door, MECHANISM_GATE) &&
                                            level_tile(level, beside)->is_see_through);
}

/* Unless the level says, the leaf runs between the walls that flank the door. */
static Compass door_axis(const Level *level, TileCoord coord)
{
    const TileAxis crossed = level_tile(level, coord)->axis;
    const int across = holds_door(level, coord, EAST) + holds_door(level, coord, WEST);
    const int along = holds_door(level, coord, NORTH) + holds_door(level, coord, SOUTH);

    if (crossed != AXIS_ANY)
        return crossed == AXIS_EAST_WEST ? SOUTH : EAST;
    return across >= along ? EAST : SOUTH;
}

void world_init(World *world, const Level *level)
{
    static const uint8_t state_kinds[] = {[TILE_FLOOR] = TILE_STATE_OPEN,
                                          [TILE_WALL] = TILE_STATE_WALL,
                                          [TILE_DOOR] = TILE_STATE_DOOR,
                                          [TILE_SECRET] = TILE_STATE_SECRET,
                                          [TILE_GRATE] = TILE_STATE_GRATE};
    const int area = level->width * level->height;

    *world = (World){.level = level,
                     .design = level,
                     .mechanisms = NEW(MechanismState, level->mechanism_count),
                     .flames = NEW(Flame, WORLD_MAX_FLAMES),
                     .tile_states = NEW(TileState, area),
                     .doors = NEW(Door, level_count_tiles(level, TILE_DOOR))};
    if (level->mechanism_count > 0)
        world->level = world->copy = level_copy(level);
    for (int i = 0; i < area; i++) {
        const Tile *tile = &level->tiles[i];

        world->tile_states[i] = (TileState){.kind = state_kinds[tile->kind],
                                            .oil = tile->has_oil ? OIL_SPILT : OIL_NONE,
                                            .art = tile->wall};
        if (tile->kind == TILE_DOOR) {
            const TileCoord coord = level_coord(level, i);

            world->tile_states[i].door = (uint16_t)world->door_count;
            world->doors[world->door_count++] = (Door){
                .coord = coord, .slide_direction = door_axis(level, coord), .lock = tile->lock};
        }
    }

    bool *is_blocked = level_find_blocked(level);
    for (int i = 0; i < area; i++) {
        if (is_blocked[i])
            world->tile_states[i].kind = TILE_STATE_PROP;
    }
    free(is_blocked);
}

void world_free(World *world)
{
    free(world->tile_states);
    free(world->doors);
    free(world->mechanisms);
    free(world->flames);
    level_free_copy(world->copy);
    *world = (World){0};
}

void world_mark_seen(World *world, TileCoord coord)
{
    if (level_contains(world->level, coord) && !world_tile_state(world, coord).seen) {
        world_tile_state_at(world, coord)->seen = true;
        world->seen_count++;
    }
}

bool world_can_pass(const World *world, TileCoord coord, KeyRing keys)
{
    const Door *door = world_door(world, coord);

    if (door != NULL && level_hears_signal(world->level, coord))
        return door->state == DOOR_OPEN || door->state == DOOR_OPENING;
    if (door != NULL)
        return lock_opens_with(door->lock, keys);
    return world_tile_state(world, coord).kind == TILE_STATE_OPEN &&
           world_hazard(world, coord) != HAZARD_LAVA;
}

bool world_obstacle(const World *world, TileCoord coord, Box *box)
{
    const TileState state = world_tile_state(world, coord);

    if (state.kind == TILE_STATE_OPEN)
        return false;
    if (state.kind == TILE_STATE_DOOR && world->doors[state.door].state == DOOR_OPEN)
        return false;
    *box = box_around(coord_centre(coord),
                      state.kind == TILE_STATE_PROP ? prop_half_width : FIXED_HALF);
    return true;
}

void world_note_change(World *world, TileRange range)
{
    for (int i = 0; i < world->change_count; i++) {
        if (ranges_meet(world->changes[i], range) || i == WORLD_MAX_CHANGES - 1) {
            world->changes[i] = range_of_both(world->changes[i], range);
            return;
        }
    }
    world->changes[world->change_count++] = range;
}

bool box_overlaps(Box a, Box b)
{
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}
