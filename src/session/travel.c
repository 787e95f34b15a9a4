#include "session/travel.h"

#include "game/light/lamp_lighting.h"
#include "game/light/lamps.h"
#include "ui/automap_contents.h"

#include <stdlib.h>

static const Flood *survey(KeySource *keys, const Run *run)
{
    key_source_stop(keys);
    route_find_reachable(&keys->route, &run->game.world, run_player(run), true);
    return &keys->route.flood;
}

static TileCoord nearest_reached(const Flood *flood, TileCoord goal)
{
    TileCoord best = goal;

    if (flood_reaches(flood, goal))
        return goal;
    for (int heading = 0; heading < HEADING_COUNT; heading++) {
        const TileCoord neighbour = coord_ahead(goal, heading);

        if (flood_steps(flood, neighbour) < flood_steps(flood, best))
            best = neighbour;
    }
    return best;
}

const char *travel_to(KeySource *keys, const Run *run, TileCoord goal)
{
    route_add(&keys->route, nearest_reached(survey(keys, run), goal));
    brink_confirm(&keys->brink);
    return route_is_travelling(&keys->route) ? NULL : "You know no way there";
}

void travel_extend(KeySource *keys, const Run *run, TileCoord goal)
{
    enum { MAX_DETOUR_TILES = 6 };
    RouteFollower *route = &keys->route;

    route_find_reachable(route, &run->game.world, run_player(run), true);

    const TileCoord end = route->flood.coords[0];
    const int direct_steps = abs(goal.x - end.x) + abs(goal.y - end.y);
    if (flood_steps(&route->flood, goal) <= direct_steps + MAX_DETOUR_TILES)
        route_add(route, goal);
}

/* How many of the tiles round an edge are unknown. A few are only the shadow of some pillar. */
static int count_unknown_near(const World *world, TileCoord edge)
{
    enum { RADIUS = 2 };
    int count = 0;

    for (int y = edge.y - RADIUS; y <= edge.y + RADIUS; y++) {
        for (int x = edge.x - RADIUS; x <= edge.x + RADIUS; x++)
            count += automap_contents_symbol_at(world, (TileCoord){x, y}) == MAP_SYMBOL_UNKNOWN;
    }
    return count;
}

/* The index in the flood of the nearest edge with that much beyond it, or 0. */
static int find_edge(const Flood *flood, const World *world, int min_unknown)
{
    for (int i = 1; i < flood->count; i++) {
        const TileCoord coord = flood->coords[i];

        if (automap_contents_is_edge(world, coord) &&
            count_unknown_near(world, coord) >= min_unknown)
            return i;
    }
    return 0;
}

/* Adds the way to a key that has been seen. False if there is none to fetch. */
static bool fetch_key(RouteFollower *route, const Game *game)
{
    for (int i = 0; i < game->item_count && !route_is_travelling(route); i++) {
        if (automap_contents_is_item_seen(game, &game->items[i]) &&
            game->rules->items[game->items[i].kind].opens_lock != LOCK_NONE)
            route_add(route, game->items[i].coord);
    }
    return route_is_travelling(route);
}

/* Adds the way to the nearest oil that has been seen, for a player who has none. */
static bool fetch_oil(RouteFollower *route, const Run *run)
{
    const Game *game = &run->game;
    TileCoord best = {-1, -1};

    for (int i = 0; i < game->item_count && run_player(run)->inventory.oil == 0; i++) {
        const Item *item = &game->items[i];

        if (!item->taken && game->rules->items[item->kind].oil > 0 &&
            flood_steps(&route->flood, item->coord) < flood_steps(&route->flood, best))
            best = item->coord;
    }
    route_add(route, best);
    return route_is_travelling(route);
}

const char *travel_to_unexplored(KeySource *keys, const Run *run)
{
    enum { MIN_WORTHWHILE_UNKNOWN = 6 };
    const Flood *flood = survey(keys, run);

    if (fetch_key(&keys->route, &run->game) || fetch_oil(&keys->route, run))
        return NULL;

    int edge = find_edge(flood, &run->game.world, MIN_WORTHWHILE_UNKNOWN);
    if (edge == 0)
        edge = find_edge(flood, &run->game.world, 0);
    if (edge == 0)
        return "You have seen all that you can reach";
    route_add(&keys->route, flood->coords[edge]);
    return NULL;
}

/* The edge of the known that promises the shortest way to an unlit great lamp; or outside. */
static TileCoord edge_towards_great_lamp(const Flood *flood, const Game *game)
{
    enum { UNKNOWN_TILE_COST = 3 };
    TileCoord best = {-1, -1};
    int least_cost = INT32_MAX;

    for (int i = 1; i < flood->count; i++) {
        const TileCoord edge = flood->coords[i];

        if (!automap_contents_is_edge(&game->world, edge))
            continue;
        for (int lamp = 0; lamp < game->world.level->lamp_spawn_count; lamp++) {
            const LampSpawn *spawn = lamps_spawn(game, lamp);
            const int gap = abs(spawn->coord.x - edge.x) + abs(spawn->coord.y - edge.y);
            const int cost = flood_steps(flood, edge) + UNKNOWN_TILE_COST * gap;

            if (spawn->kind == LAMP_GREAT && !game->lamps[lamp].is_lit && cost < least_cost) {
                least_cost = cost;
                best = edge;
            }
        }
    }
    return best;
}

const char *travel_to_lamp(KeySource *keys, const Run *run)
{
    const Game *game = &run->game;
    const Flood *flood = survey(keys, run);
    TileCoord best = {-1, -1};

    for (int i = 0; i < run->level.lamp_spawn_count; i++) {
        const TileCoord beside = route_nearest_beside(flood, lamps_spawn(game, i)->coord);

        if (lamp_lighting_is_possible(game, run_player(run), i) &&
            lamp_lighting_is_affordable(game, run_player(run), i) &&
            flood_steps(flood, beside) < flood_steps(flood, best))
            best = beside;
    }
    route_add(&keys->route,
              flood_reaches(flood, best) ? best : edge_towards_great_lamp(flood, game));
    return route_is_travelling(&keys->route) ? NULL
                                             : "You know no way to a lamp that you can light";
}

static bool leads_to_stairs(const World *world, TileCoord from, Compass way)
{
    const TileCoord ahead = coord_step(from, way);

    if (automap_contents_symbol_at(world, ahead) != MAP_SYMBOL_EXIT)
        return false;
    return level_tile(world->level, ahead)->kind == TILE_FLOOR ||
           level_exit_faced(world->level, ahead, way) != EXIT_NONE;
}

const char *travel_to_stairs(KeySource *keys, const Run *run)
{
    const Flood *flood = survey(keys, run);

    for (int i = 0; i < flood->count; i++) {
        for (Compass way = EAST; way < COMPASS_COUNT; way++) {
            if (!leads_to_stairs(&run->game.world, flood->coords[i], way))
                continue;
            route_add(&keys->route, flood->coords[i]);
            if (i > 0)
                return "At the stairs, {stairs} again takes them";
            route_add_step(&keys->route, way);
            return NULL;
        }
    }
    return "You know no way to the stairs";
}
