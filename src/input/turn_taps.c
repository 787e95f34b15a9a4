#include "input/turn_taps.h"

#include "game/player/opponents.h"
#include "game/world/raycast.h"

#include <stdlib.h>

/* Anything less would look as if the key had been missed. */
static const int64_t min_turn = ANGLE_DEGREES(4);

/* A search for the first heading of some kind. Turns are positive along `direction`. */
typedef struct {
    const World *world;
    Vec eye;
    Angle from;
    int direction;
    int64_t min_turn;
    int64_t turn; /* to the first heading found so far; at first, to the end of the tap */
} Sweep;

static int64_t turn_to(const Sweep *sweep, Angle heading)
{
    return sweep->direction * angle_difference(sweep->from, heading);
}

static bool comes_sooner(const Sweep *sweep, Angle heading)
{
    return turn_to(sweep, heading) >= sweep->min_turn && turn_to(sweep, heading) < sweep->turn;
}

static bool stop_on_opponent(Sweep *sweep, const Game *game, const Player *player)
{
    static const Fixed range = 16 * FIXED_ONE;
    bool found = false;

    for (int i = 0; i < opponents_count(game); i++) {
        const Opponent opponent = opponents_get(game, player, i);

        if (!opponent.is_alive || opponents_is_hidden(game, i) ||
            vec_chebyshev_distance(sweep->eye, opponent.position) > range)
            continue;

        const Angle heading = vec_angle(vec_between(sweep->eye, opponent.position));
        if (comes_sooner(sweep, heading) &&
            raycast_is_clear(sweep->world, sweep->eye, opponent.position)) {
            sweep->turn = turn_to(sweep, heading);
            found = true;
        }
    }
    return found;
}

static bool is_wall(const World *world, TileCoord coord)
{
    const TileStateKind kind = world_tile_state(world, coord).kind;

    return kind != TILE_STATE_OPEN && kind != TILE_STATE_PROP && kind != TILE_STATE_DOOR;
}

/* True for a tile with walls on both hands of someone who crosses it going `way`. */
static bool is_narrow(const World *world, TileCoord coord, Compass way)
{
    const Compass side = compass_nearest(compass_angle(way) + ANGLE_QUARTER);

    return is_wall(world, coord_step(coord, side)) &&
           is_wall(world, coord_step(coord, compass_opposite(side)));
}

/* A door, or the tile where a passage leaves a wider place. */
static bool is_doorway(const World *world, TileCoord coord)
{
    if (world_tile_state(world, coord).kind != TILE_STATE_OPEN)
        return world_door(world, coord) != NULL;
    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        const TileCoord before = coord_step(coord, compass_opposite(way));

        if (is_narrow(world, coord, way) && !is_wall(world, before) &&
            !is_narrow(world, before, way) && !is_wall(world, coord_step(coord, way)))
            return true;
    }
    return false;
}

/* A shut door hides the middle of its own tile. */
static bool can_see_tile(const Sweep *sweep, TileCoord coord)
{
    const Ray ray = {.origin = sweep->eye,
                     .direction = vec_between(sweep->eye, coord_centre(coord))};
    const Hit hit = raycast(sweep->world, ray);

    return hit.length >= FIXED_ONE || coord_equal(hit.coord, coord);
}

static bool stop_on_doorway(Sweep *sweep)
{
    enum { RANGE_TILES = 7 };
    const TileCoord here = coord_of(sweep->eye);
    bool found = false;

    for (int y = here.y - RANGE_TILES; y <= here.y + RANGE_TILES; y++) {
        for (int x = here.x - RANGE_TILES; x <= here.x + RANGE_TILES; x++) {
            const TileCoord coord = {x, y};

            if (coord_equal(coord, here) || !is_doorway(sweep->world, coord))
                continue;

            const Angle heading = vec_angle(vec_between(sweep->eye, coord_centre(coord)));
            if (comes_sooner(sweep, heading) && can_see_tile(sweep, coord)) {
                sweep->turn = turn_to(sweep, heading);
                found = true;
            }
        }
    }
    return found;
}

static void stop_on_compass_direction(Sweep *sweep)
{
    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        if (comes_sooner(sweep, compass_angle(way)))
            sweep->turn = turn_to(sweep, compass_angle(way));
    }
}

int64_t turn_taps_next(TurnTaps *taps, const Game *game, const Player *player, Angle from,
                       int direction)
{
    const bool is_at_stop = llabs(angle_difference(from, taps->stop)) < ANGLE_DEGREES(1);
    const int64_t made_up = is_at_stop ? direction * taps->shortfall : 0;
    const int64_t whole = TURN_TAP + made_up;
    Sweep sweep = {.world = &game->world,
                   .eye = player->position,
                   .from = from,
                   .direction = direction,
                   .min_turn = made_up > 0 ? made_up + min_turn : min_turn,
                   .turn = whole};

    taps->shortfall = 0;
    if (stop_on_opponent(&sweep, game, player) || stop_on_doorway(&sweep))
        taps->shortfall = direction * (whole - sweep.turn);
    else
        stop_on_compass_direction(&sweep);
    taps->stop = from + (Angle)(direction * sweep.turn);
    return direction * sweep.turn;
}
