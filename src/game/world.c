#include "game/world.h"

#include "base/memory.h"

#include <stdlib.h>

static const Fixed prop_half_width = FIXED_RATIO(1, 4);

/* Unless the level says, the leaf runs between the walls that flank the door. */
static Compass door_axis(const Level *level, Spot spot)
{
    const TileAxis crossed = level_tile(level, spot)->axis;
    const int across =
        level_is_wall(level, spot_step(spot, EAST)) + level_is_wall(level, spot_step(spot, WEST));
    const int along =
        level_is_wall(level, spot_step(spot, NORTH)) + level_is_wall(level, spot_step(spot, SOUTH));

    if (crossed != AXIS_ANY)
        return crossed == AXIS_EAST_WEST ? SOUTH : EAST;
    return across >= along ? EAST : SOUTH;
}

void world_init(World *world, const Level *level)
{
    static const uint8_t square_kinds[] = {[TILE_FLOOR] = SQUARE_OPEN,
                                           [TILE_WALL] = SQUARE_WALL,
                                           [TILE_DOOR] = SQUARE_DOOR,
                                           [TILE_SECRET] = SQUARE_SECRET};
    const int area = level->width * level->height;

    *world = (World){.level = level,
                     .squares = NEW(Square, area),
                     .doors = NEW(Door, level_count_tiles(level, TILE_DOOR))};
    for (int i = 0; i < area; i++) {
        const Tile *tile = &level->tiles[i];

        world->squares[i] = (Square){.kind = square_kinds[tile->kind], .art = tile->wall};
        if (tile->kind == TILE_DOOR) {
            const Spot spot = level_spot(level, i);

            world->squares[i].door = (uint16_t)world->door_count;
            world->doors[world->door_count++] =
                (Door){.spot = spot, .slides = door_axis(level, spot), .lock = tile->lock};
        }
    }
    for (int i = 0; i < level->thing_count; i++) {
        if (level->things[i].blocks)
            world->squares[level_index(level, level->things[i].spot)].kind = SQUARE_PROP;
    }
}

void world_free(World *world)
{
    free(world->squares);
    free(world->doors);
    *world = (World){0};
}

bool world_can_pass(const World *world, Spot spot, KeyRing keys)
{
    const Door *door = world_door(world, spot);

    return door != NULL ? lock_yields_to(door->lock, keys)
                        : world_square(world, spot).kind == SQUARE_OPEN;
}

bool world_obstacle(const World *world, Spot spot, Box *box)
{
    const Square square = world_square(world, spot);

    if (square.kind == SQUARE_OPEN)
        return false;
    if (square.kind == SQUARE_DOOR && world->doors[square.door].state == DOOR_OPEN)
        return false;
    *box = box_around(spot_centre(spot), square.kind == SQUARE_PROP ? prop_half_width : FIXED_HALF);
    return true;
}

Box box_around(Vec centre, Fixed half_width)
{
    return (Box){{centre.x - half_width, centre.y - half_width},
                 {centre.x + half_width, centre.y + half_width}};
}

Box box_of_cell(Spot spot)
{
    return box_around(spot_centre(spot), FIXED_HALF);
}

bool box_overlaps(Box a, Box b)
{
    return a.low.x < b.high.x && b.low.x < a.high.x && a.low.y < b.high.y && b.low.y < a.high.y;
}
