#include "session/travel.h"

#include "game/light/lamp_lighting.h"
#include "game/light/lamps.h"
#include "game/mechanisms/signals.h"
#include "game/player/items.h"
#include "session/itinerary.h"
#include "ui/automap_contents.h"

#include <stdlib.h>

static const TileCoord nowhere = {-1, -1};

static const Flood *survey(KeySource *keys, const Run *run)
{
    key_source_stop(keys);
    return itinerary_survey(&keys->route, run);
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

/* A lamp that the player points to is lit, whatever it costs. */
static Arrival arrival_at(const Run *run, TileCoord goal)
{
    const MapSymbol symbol = automap_contents_symbol_at(&run->game.world, goal);

    for (int i = 0; i < run->level.lamp_spawn_count; i++) {
        if (coord_equal(lamps_spawn(&run->game, i)->coord, goal) &&
            lamp_lighting_is_possible(&run->game, run_player(run), i))
            return (Arrival){.kind = ARRIVE_LIGHTING_LAMP, .lamp = i};
    }
    if (symbol == MAP_SYMBOL_EXIT || level_has_mechanism(&run->level, goal, MECHANISM_LEVER))
        return (Arrival){.kind = ARRIVE_FACING_TILE, .tile = goal};
    return (Arrival){.kind = ARRIVE_FACING_OPEN};
}

const char *travel_to(KeySource *keys, const Run *run, TileCoord goal)
{
    const Flood *flood = survey(keys, run);
    const TileCoord beside = route_nearest_beside(flood, goal);

    keys->arrival = arrival_at(run, goal);

    const bool is_beside_lamp =
        keys->arrival.kind == ARRIVE_LIGHTING_LAMP && flood_reaches(flood, beside);
    itinerary_add(&keys->route, run, is_beside_lamp ? beside : nearest_reached(flood, goal));
    brink_confirm(&keys->brink);
    return route_is_travelling(&keys->route) ? NULL : "You know no way there";
}

void travel_extend(KeySource *keys, const Run *run, TileCoord goal)
{
    enum { MAX_DETOUR_TILES = 6 };
    RouteFollower *route = &keys->route;

    itinerary_survey(route, run);

    const TileCoord end = route->flood.coords[0];
    const int direct_steps = abs(goal.x - end.x) + abs(goal.y - end.y);
    if (direct_steps > 0 && flood_steps(&route->flood, goal) <= direct_steps + MAX_DETOUR_TILES) {
        route_add(route, goal);
        keys->arrival = (Arrival){.kind = ARRIVE_FACING_OPEN};
    }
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

/* The nearest edge that is worth going to; or the nearest of all; or else outside the level. */
static TileCoord find_edge(const Flood *flood, const Run *run)
{
    enum { MIN_WORTHWHILE_UNKNOWN = 6 };
    TileCoord nearest = nowhere;

    for (int i = 1; i < flood->count; i++) {
        const TileCoord coord = flood->coords[i];

        if (!automap_contents_is_edge(&run->game.world, coord))
            continue;
        if (count_unknown_near(&run->game.world, coord) >= MIN_WORTHWHILE_UNKNOWN &&
            !itinerary_is_tile_wasteful(run, coord))
            return coord;
        if (coord_equal(nearest, nowhere))
            nearest = coord;
    }
    return nearest;
}

/* True for a key, and for a supply of which the player is short. */
static bool is_needed(const Run *run, ItemKind kind)
{
    enum { LOW_AMMO = 5, LOW_HEALTH = 50 };
    const ItemDef *def = &run->game.rules->items[kind];
    const Inventory *inventory = &run_player(run)->inventory;
    const bool is_short = (def->oil > 0 && inventory->oil == 0) ||
                          (def->ammo > 0 && inventory->ammo <= LOW_AMMO) ||
                          (def->health > 0 && inventory->health <= LOW_HEALTH);

    return def->opens_lock != LOCK_NONE ||
           (is_short && item_is_useful(&run->game, run_player(run), kind));
}

static TileCoord find_needed_item(const Flood *flood, const Run *run)
{
    const Game *game = &run->game;
    TileCoord best = nowhere;

    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (automap_contents_is_item_seen(game, item) && is_needed(run, item->kind) &&
            flood_steps(flood, item->coord) < flood_steps(flood, best))
            best = item->coord;
    }
    return best;
}

/* The nearest lever or plate that has been seen, can be walked to, and has not been worked. */
static TileCoord find_unsent(const Flood *flood, const Run *run)
{
    TileCoord best = nowhere;

    for (int i = 0; i < run->level.mechanism_count; i++) {
        const Mechanism *sender = &run->level.mechanisms[i];

        if ((sender->kind == MECHANISM_LEVER || sender->kind == MECHANISM_PLATE) &&
            signals_is_unsent(&run->game.world, sender->coord) &&
            automap_contents_symbol_at(&run->game.world, sender->coord) != MAP_SYMBOL_UNKNOWN &&
            flood_steps(flood, nearest_reached(flood, sender->coord)) <
                (coord_equal(best, nowhere) ? FLOOD_UNREACHED
                                            : flood_steps(flood, nearest_reached(flood, best))))
            best = sender->coord;
    }
    return best;
}

const char *travel_to_unexplored(KeySource *keys, const Run *run)
{
    const Flood *flood = survey(keys, run);
    const TileCoord item = find_needed_item(flood, run);

    itinerary_add_with_supplies(&keys->route, run,
                                flood_reaches(flood, item) ? item : find_edge(flood, run));
    if (route_is_travelling(&keys->route))
        return NULL;

    const TileCoord sender = find_unsent(flood, run);
    return coord_equal(sender, nowhere) ? "You have seen all that you can reach"
                                        : travel_to(keys, run, sender);
}

/* The edge of the known that promises the shortest way to an unlit great lamp; or outside. */
static TileCoord edge_towards_great_lamp(const Flood *flood, const Run *run)
{
    enum { UNKNOWN_TILE_COST = 3, WASTE_COST = 12 };
    const Game *game = &run->game;
    TileCoord best = nowhere;
    int least_cost = INT32_MAX;

    for (int i = 1; i < flood->count; i++) {
        const TileCoord edge = flood->coords[i];

        if (!automap_contents_is_edge(&game->world, edge))
            continue;

        const int way_cost =
            flood_steps(flood, edge) + (itinerary_is_tile_wasteful(run, edge) ? WASTE_COST : 0);
        for (int lamp = 0; lamp < game->world.level->lamp_spawn_count; lamp++) {
            const LampSpawn *spawn = lamps_spawn(game, lamp);
            const int gap = abs(spawn->coord.x - edge.x) + abs(spawn->coord.y - edge.y);
            const int cost = way_cost + UNKNOWN_TILE_COST * gap;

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
    TileCoord best = nowhere;

    for (int i = 0; i < run->level.lamp_spawn_count; i++) {
        const TileCoord beside = route_nearest_beside(flood, lamps_spawn(game, i)->coord);

        if (lamp_lighting_is_possible(game, run_player(run), i) &&
            lamp_lighting_is_affordable(game, run_player(run), i) &&
            flood_steps(flood, beside) < flood_steps(flood, best) &&
            !itinerary_is_lamp_wasteful(run, i)) {
            best = beside;
            keys->arrival = (Arrival){.kind = ARRIVE_LIGHTING_LAMP, .lamp = i};
        }
    }
    itinerary_add_with_supplies(
        &keys->route, run, flood_reaches(flood, best) ? best : edge_towards_great_lamp(flood, run));
    return route_is_travelling(&keys->route)
               ? NULL
               : "You know no way to a lamp in the dark that you can light";
}

static ExitKind stairs_faced(const World *world, TileCoord from, Compass way)
{
    const TileCoord ahead = coord_step(from, way);

    if (automap_contents_symbol_at(world, ahead) != MAP_SYMBOL_EXIT)
        return EXIT_NONE;
    return level_tile(world->level, ahead)->kind == TILE_FLOOR
               ? (ExitKind)level_tile(world->level, ahead)->exit
               : level_exit_faced(world->level, ahead, way);
}

/* A tile from which stairs are taken, by its index in the flood. */
typedef struct {
    int index;
    Compass way;
    ExitKind exit; /* EXIT_NONE if there is no such tile */
} Landing;

/* Red stairs are a choice, so they come first only for a player who stands at them already. */
static Landing find_stairs(const World *world, const Flood *flood)
{
    Landing red = {.exit = EXIT_NONE};

    for (int i = 0; i < flood->count; i++) {
        for (Compass way = EAST; way < COMPASS_COUNT; way++) {
            const Landing landing = {i, way, stairs_faced(world, flood->coords[i], way)};

            if (landing.exit == EXIT_NONE)
                continue;
            if (i == 0 || !level_is_second_exit(world->level, landing.exit))
                return landing;
            if (red.exit == EXIT_NONE)
                red = landing;
        }
    }
    return red;
}

const char *travel_to_stairs(KeySource *keys, const Run *run)
{
    const Flood *flood = survey(keys, run);
    const Landing landing = find_stairs(&run->game.world, flood);
    const TileCoord coord = flood->coords[landing.index];

    if (landing.exit == EXIT_NONE)
        return "You know no way to the stairs";
    if (landing.index == 0) {
        route_add(&keys->route, coord);
        route_add_step(&keys->route, landing.way);
        return NULL;
    }
    keys->arrival = (Arrival){.kind = ARRIVE_FACING_TILE, .tile = coord_step(coord, landing.way)};
    itinerary_add_with_supplies(&keys->route, run, coord);
    return level_is_second_exit(&run->level, landing.exit)
               ? "At the red stairs, {stairs} again takes them"
               : "At the stairs, {stairs} again takes them";
}
