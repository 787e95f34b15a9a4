#include "ui/automap_contents.h"

#include "game/light/light.h"

static bool is_wall(TileState state)
{
    return state.kind == TILE_STATE_WALL || state.kind == TILE_STATE_SECRET ||
           state.kind == TILE_STATE_SLIDING;
}

/* A wall is known from the floor beside it, which closes the corners of rooms. */
static bool is_known(const World *world, TileCoord coord)
{
    bool known = world_tile_state(world, coord).seen;

    for (int heading = 0; heading < HEADING_COUNT && is_wall(world_tile_state(world, coord));
         heading++) {
        const TileState beside = world_tile_state(world, coord_ahead(coord, heading));

        known |= beside.seen && beside.kind <= TILE_STATE_PROP;
    }
    return known;
}

MapSymbol automap_contents_symbol_at(const World *world, TileCoord coord)
{
    static const MapSymbol symbols[TILE_STATE_KIND_COUNT] = {
        [TILE_STATE_OPEN] = MAP_SYMBOL_FLOOR,  [TILE_STATE_PROP] = MAP_SYMBOL_PROP,
        [TILE_STATE_WALL] = MAP_SYMBOL_WALL,   [TILE_STATE_SECRET] = MAP_SYMBOL_WALL,
        [TILE_STATE_DOOR] = MAP_SYMBOL_DOOR,   [TILE_STATE_SLIDING] = MAP_SYMBOL_WALL,
        [TILE_STATE_GRATE] = MAP_SYMBOL_GRATE,
    };

    if (!is_known(world, coord))
        return MAP_SYMBOL_UNKNOWN;
    return level_tile(world->level, coord)->exit != EXIT_NONE
               ? MAP_SYMBOL_EXIT
               : symbols[world_tile_state(world, coord).kind];
}

bool automap_contents_is_edge(const World *world, TileCoord coord)
{
    const MapSymbol symbol = automap_contents_symbol_at(world, coord);

    if (symbol != MAP_SYMBOL_FLOOR && symbol != MAP_SYMBOL_DOOR)
        return false;
    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        if (automap_contents_symbol_at(world, coord_step(coord, way)) == MAP_SYMBOL_UNKNOWN &&
            (level_is_wall(world->level, coord_step(coord, way)) ||
             heights_step_by_lift(world->level, coord, coord_step(coord, way)) != STEP_BLOCKED))
            return true;
    }
    return false;
}

bool automap_contents_is_brink(const World *world, TileCoord coord)
{
    return level_has_heights(world->level) &&
           automap_contents_symbol_at(world, coord) == MAP_SYMBOL_FLOOR &&
           heights_is_brink(world->level, coord);
}

bool automap_contents_is_item_seen(const Game *game, const Item *item)
{
    return !item->taken && world_tile_state(&game->world, item->coord).seen;
}

bool automap_contents_is_lit(const Game *game, TileCoord coord)
{
    return game_has_darkness(game) && light_is_tile_lit(game, coord);
}

bool automap_contents_is_teammate(const Automap *automap, int seat)
{
    const Player *player = &automap->game->players[seat];

    return !game_mode(automap->game)->players_fight && player != automap->player &&
           player_is_alive(player);
}
