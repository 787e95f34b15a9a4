#include "session/itinerary.h"

#include "base/memory.h"
#include "game/light/lamps.h"
#include "game/light/light.h"
#include "game/mechanisms/signals.h"
#include "game/player/items.h"
#include "game/world/raycast.h"
#include "ui/automap_contents.h"

#include <stdlib.h>

/* The steps that are worth adding to a journey, to save one oil or to take one supply. */
enum { MAX_DETOUR_STEPS = 10 };

const Flood *itinerary_survey(RouteFollower *route, const Run *run)
{
    route_shun_nothing(route);
    route_find_reachable(route, &run->game.world, run_player(run), true);
    return &route->flood;
}

static bool is_under_great_lamp(const Game *game, Vec point)
{
    for (int i = 0; i < game->world.level->lamp_spawn_count; i++) {
        if (lamps_spawn(game, i)->kind == LAMP_GREAT &&
            vec_is_within(lamps_position(game, i), point, game->rules->lamps[LAMP_GREAT].reach) &&
            raycast_is_clear(&game->world, lamps_position(game, i), point))
            return true;
    }
    return false;
}

bool itinerary_is_lamp_wasteful(const Run *run, int lamp)
{
    const Game *game = &run->game;
    const LampSpawn *spawn = lamps_spawn(game, lamp);

    return !game->lamps[lamp].is_lit && spawn->kind == LAMP_SMALL &&
           !signals_is_unsent(&game->world, spawn->coord) &&
           !player_has_lens(run_player(run), LENS_FREE_LAMPS) &&
           (light_is_tile_lit(game, spawn->coord) ||
            is_under_great_lamp(game, lamps_position(game, lamp)));
}

/* A runner strays a little from the middles of the tiles. */
static Fixed berth(const Game *game, int lamp)
{
    return game->rules->lamps[lamps_spawn(game, lamp)->kind].lighting_range + FIXED_ONE / 4;
}

static bool is_within_berth(const Game *game, int lamp, TileCoord coord)
{
    return !game->rules->lamps[lamps_spawn(game, lamp)->kind].needs_intent &&
           vec_is_within(lamps_position(game, lamp), coord_centre(coord), berth(game, lamp));
}

bool itinerary_is_tile_wasteful(const Run *run, TileCoord coord)
{
    for (int i = 0; i < run->level.lamp_spawn_count; i++) {
        if (is_within_berth(&run->game, i, coord) && itinerary_is_lamp_wasteful(run, i))
            return true;
    }
    return false;
}

static void shun_lamp(RouteFollower *route, const Game *game, int lamp)
{
    const TileCoord middle = lamps_spawn(game, lamp)->coord;
    const int radius = fixed_floor(berth(game, lamp));

    for (int y = middle.y - radius; y <= middle.y + radius; y++) {
        for (int x = middle.x - radius; x <= middle.x + radius; x++) {
            if (is_within_berth(game, lamp, (TileCoord){x, y}))
                route_shun(route, (TileCoord){x, y});
        }
    }
}

void itinerary_add(RouteFollower *route, const Run *run, TileCoord goal)
{
    const int direct_steps = flood_steps(itinerary_survey(route, run), goal);

    for (int i = 0; i < run->level.lamp_spawn_count; i++) {
        const bool calls_guards =
            lamps_spawn(&run->game, i)->kind == LAMP_GREAT && !run->game.lamps[i].is_lit;

        if (calls_guards || itinerary_is_lamp_wasteful(run, i))
            shun_lamp(route, &run->game, i);
    }
    route_find_reachable(route, &run->game.world, run_player(run), true);
    if (flood_steps(&route->flood, goal) - direct_steps > MAX_DETOUR_STEPS)
        itinerary_survey(route, run);
    route_add(route, goal);
}

/* Food that would heal less than it can is left for later. */
static bool is_worth_taking(const Run *run, const Item *item)
{
    const ItemDef *def = &run->game.rules->items[item->kind];
    const Player *player = run_player(run);
    const bool heals_fully =
        def->health > 0 && player->inventory.health + def->health <= MAX_HEALTH;

    return automap_contents_is_item_seen(&run->game, item) &&
           (def->ammo > 0 || def->oil > 0 || heals_fully) &&
           item_is_useful(&run->game, player, item->kind) &&
           !itinerary_is_tile_wasteful(run, item->coord);
}

typedef struct {
    TileCoord coord;
    int steps; /* from the beginning of the way */
} Stop;

static int compare_stops(const void *a, const void *b)
{
    return ((const Stop *)a)->steps - ((const Stop *)b)->steps;
}

/* False if, whatever lies beyond it, the way by a tile must be too long. */
static bool may_be_on_way(const Flood *flood, TileCoord coord, TileCoord goal)
{
    const int least_onward = abs(goal.x - coord.x) + abs(goal.y - coord.y);

    return flood_steps(flood, coord) - flood_steps(flood, goal) <= MAX_DETOUR_STEPS - least_onward;
}

/* Adds the way to a stop, and takes it back if the goal would then be too far or out of reach. */
static void try_stop(RouteFollower *route, const Run *run, TileCoord stop, TileCoord goal)
{
    const int direct_steps = flood_steps(&route->flood, goal);
    const int length = route->length;

    if (!may_be_on_way(&route->flood, stop, goal))
        return;
    itinerary_add(route, run, stop);

    const int added_steps = route->length - int_max(length, 1);
    if (flood_steps(itinerary_survey(route, run), goal) - direct_steps >
        MAX_DETOUR_STEPS - added_steps) {
        route->length = length;
        itinerary_survey(route, run);
    } else {
        route_make_stop(route);
    }
}

void itinerary_add_with_supplies(RouteFollower *route, const Run *run, TileCoord goal)
{
    /* Each costs a few floods, so only the nearest are tried. */
    enum { MAX_STOPS = 8 };
    const Game *game = &run->game;
    const Flood *flood = itinerary_survey(route, run);
    int count = 0;

    if (!flood_reaches(flood, goal))
        return;

    Stop *stops = NEW(Stop, game->item_count + 1);
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        if (may_be_on_way(flood, item->coord, goal) && is_worth_taking(run, item))
            stops[count++] = (Stop){item->coord, flood_steps(flood, item->coord)};
    }
    qsort(stops, (size_t)count, sizeof *stops, compare_stops);
    for (int i = 0; i < int_min(count, MAX_STOPS); i++)
        try_stop(route, run, stops[i].coord, goal);
    free(stops);
    itinerary_add(route, run, goal);
}
