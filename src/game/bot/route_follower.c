#include "game/bot/route_follower.h"

#include "base/memory.h"
#include "game/world/collision.h"

#include <stdlib.h>
#include <string.h>

void route_init(RouteFollower *follower, const Level *level)
{
    *follower = (RouteFollower){.level = level,
                                .route = NEW(TileCoord, level->width * level->height),
                                .is_stop = NEW(bool, level->width * level->height),
                                .is_shunned = NEW(bool, level->width * level->height)};
    flood_init(&follower->flood, level);
}

void route_free(RouteFollower *follower)
{
    flood_free(&follower->flood);
    free(follower->route);
    free(follower->is_stop);
    free(follower->is_shunned);
    *follower = (RouteFollower){0};
}

void route_stop(RouteFollower *follower)
{
    for (int i = 0; i < follower->length; i++)
        follower->is_stop[i] = false;
    follower->length = 0;
    follower->next = 0;
}

void route_shun(RouteFollower *follower, TileCoord coord)
{
    if (level_contains(follower->level, coord))
        follower->is_shunned[level_index(follower->level, coord)] = true;
}

void route_shun_nothing(RouteFollower *follower)
{
    const Level *level = follower->level;

    memset(follower->is_shunned, 0, sizeof(bool) * (size_t)level->width * (size_t)level->height);
}

/* `coord` is inside the level. */
static bool is_shunned(const RouteFollower *follower, TileCoord coord)
{
    return follower->is_shunned[level_index(follower->level, coord)];
}

typedef struct {
    const RouteFollower *follower;
    const World *world;
    KeyRing keys;
    bool only_seen;
} Walker;

static bool admits(const void *context, TileCoord coord)
{
    const Walker *walker = context;

    return world_can_pass(walker->world, coord, walker->keys) &&
           !world_is_burning(walker->world, coord) && !is_shunned(walker->follower, coord) &&
           (!walker->only_seen || world_tile_state(walker->world, coord).seen);
}

/* With GAIT_DROP, it goes on from all that a walk has reached. */
static void spread(RouteFollower *follower, const World *world, const Player *player,
                   bool only_seen, int max_steps, Gait gait)
{
    const Walker walker = {
        .follower = follower, .world = world, .keys = player->keys, .only_seen = only_seen};
    const FloodFilter terrain = {
        .can_enter = admits, .context = &walker, .takes_lifts = true, .gait = gait};
    TileCoord source = coord_of(player->position);

    if (gait == GAIT_DROP) {
        if (level_has_heights(world->level))
            flood_spread(&follower->flood, terrain, max_steps);
        return;
    }
    follower->flood.level = world->level;
    if (route_is_travelling(follower))
        source = follower->route[follower->length - 1];
    else
        route_stop(follower);
    flood_from(&follower->flood, source, terrain, max_steps);
}

/* There is no way back up a drop, so one is taken only to what cannot be walked to. */
void route_find_reachable(RouteFollower *follower, const World *world, const Player *player,
                          bool only_seen)
{
    spread(follower, world, player, only_seen, FLOOD_UNREACHED, GAIT_WALK);
    spread(follower, world, player, only_seen, FLOOD_UNREACHED, GAIT_DROP);
}

void route_find_nearby(RouteFollower *follower, const World *world, const Player *player,
                       int max_steps)
{
    route_stop(follower);
    spread(follower, world, player, false, max_steps, GAIT_WALK);
}

bool route_find_below(RouteFollower *follower, const World *world, const Player *player,
                      int max_steps)
{
    const int walked = follower->flood.count;

    spread(follower, world, player, false, max_steps, GAIT_DROP);
    return follower->flood.count > walked;
}

TileCoord route_nearest_beside(const Flood *flood, TileCoord coord)
{
    TileCoord best = coord;

    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        const TileCoord beside = coord_step(coord, way);

        if (flood_steps(flood, beside) < flood_steps(flood, best) &&
            level_tile(flood->level, beside)->hazard == HAZARD_NONE &&
            heights_are_in_reach(flood->level, beside, coord))
            best = beside;
    }
    return best;
}

/* The neighbour that is one step nearer to the flood's source. `from` is not the source. */
static TileCoord step_back(const Flood *flood, TileCoord from)
{
    TileCoord above = from;

    for (Compass way = EAST; way < COMPASS_COUNT; way++) {
        const TileCoord beside = coord_step(from, way);

        if (flood_steps(flood, beside) != flood_steps(flood, from) - 1)
            continue;
        if (heights_step_by_lift(flood->level, beside, from) == STEP_WALK)
            return beside;
        if (heights_step_by_lift(flood->level, beside, from) == STEP_DROP)
            above = beside;
    }
    return above;
}

void route_add(RouteFollower *follower, TileCoord goal)
{
    const Level *level = follower->level;
    const int steps = flood_steps(&follower->flood, goal);
    const int first = int_max(follower->length - 1, 0);

    if (steps >= level->width * level->height - first)
        return;
    follower->length = first + steps + 1;
    follower->route[first + steps] = goal;
    for (int i = first + steps; i > first; i--)
        follower->route[i - 1] = step_back(&follower->flood, follower->route[i]);
}

void route_make_stop(RouteFollower *follower)
{
    assert(follower->length > 0);
    follower->is_stop[follower->length - 1] = true;
}

void route_add_step(RouteFollower *follower, Compass way)
{
    const Level *level = follower->level;

    assert(follower->length > 0);
    if (follower->length == level->width * level->height)
        return;
    follower->route[follower->length] = coord_step(follower->route[follower->length - 1], way);
    follower->length++;
}

/* Commands go in only eight directions, so a short cut keeps all of the body from fire and drops.
 */
static bool is_sure_footed(const World *world, TileCoord before, Vec point)
{
    const Box box = box_around(point, BODY_HALF_WIDTH);
    const Vec corners[] = {box.low, box.high, {box.low.x, box.high.y}, {box.high.x, box.low.y}};

    for (int i = 0; i < COUNT_OF(corners); i++) {
        if (world_hazard(world, coord_of(corners[i])) == HAZARD_LAVA ||
            world_is_burning(world, coord_of(corners[i])) ||
            heights_step(world->level, before, coord_of(corners[i])) != STEP_WALK)
            return false;
    }
    return true;
}

/* True if the tile lies below a side of the one that the player is on. */
static bool is_drop_beside(const World *world, const Player *player, TileCoord coord)
{
    const TileCoord here = coord_of(player->position);

    return abs(coord.x - here.x) + abs(coord.y - here.y) == 1 &&
           heights_step_by_lift(world->level, here, coord) == STEP_DROP;
}

/* True if a lift must come or go before the tile can be stepped to. */
static bool is_lift_beside(const World *world, const Player *player, TileCoord coord)
{
    const TileCoord here = coord_of(player->position);

    return abs(coord.x - here.x) + abs(coord.y - here.y) == 1 &&
           heights_step(world->level, here, coord) !=
               heights_step_by_lift(world->level, here, coord);
}

static bool can_walk_straight(const RouteFollower *follower, const World *world, Vec from, Vec to)
{
    enum { SAMPLES = 16 };
    static const Fixed max_gap = 3 * FIXED_ONE;
    bool clear = vec_chebyshev_distance(from, to) <= max_gap;
    TileCoord before = coord_of(from);

    for (int i = 1; i <= SAMPLES && clear; i++) {
        const Vec point = vec_add(from, vec_scale(vec_between(from, to), FIXED_RATIO(i, SAMPLES)));

        clear = collision_fits(world, point) && is_sure_footed(world, before, point) &&
                !is_shunned(follower, coord_of(point));
        before = coord_of(point);
    }
    return clear;
}

/* Finds the point to walk to, skipping tiles that are reached or not needed. False at the end. */
static bool find_aim(RouteFollower *follower, const World *world, const Player *player, Vec *aim)
{
    static const Fixed near_enough = FIXED_RATIO(1, 5);

    for (; route_is_travelling(follower); follower->next++) {
        const TileCoord coord = follower->route[follower->next];
        const bool last = follower->next + 1 == follower->length;

        /* A player can stand in the margin of a prop's tile, but never reach its middle. */
        const bool reached =
            vec_chebyshev_distance(player->position, coord_centre(coord)) <= near_enough ||
            world_tile_state(world, coord).kind == TILE_STATE_PROP;
        *aim = coord_centre(coord);
        if (reached)
            continue;
        if (last || follower->is_stop[follower->next])
            return true;

        const Vec following = coord_centre(follower->route[follower->next + 1]);
        if (!can_walk_straight(follower, world, player->position, following) &&
            !is_drop_beside(world, player, coord_of(following)) &&
            !is_lift_beside(world, player, coord_of(following)))
            return true;
    }
    return false;
}

Angle route_turn_to(const Player *player, Vec point)
{
    static const int64_t max_turn = ANGLE_DEGREES(3.5);
    const int64_t turn =
        angle_difference(player->facing, vec_angle(vec_between(player->position, point)));

    if (llabs(turn) <= max_turn)
        return (Angle)turn;
    return (Angle)(turn > 0 ? max_turn : -max_turn);
}

static Command run_to(const World *world, const Player *player, Vec aim, Vec look_at)
{
    const Angle turn = route_turn_to(player, look_at);
    const Angle bearing = vec_angle(vec_between(player->position, aim)) - (player->facing + turn);
    const TileCoord keys = coord_ahead((TileCoord){0, 0}, angle_heading(bearing));

    return (Command){.forward = (int8_t)(keys.x * SPEED_RUN),
                     .strafe = (int8_t)(keys.y * SPEED_RUN),
                     .turn = turn,
                     .drop = is_drop_beside(world, player, coord_of(aim))};
}

Command route_steer(RouteFollower *follower, const World *world, const Player *player)
{
    Vec aim;

    if (!find_aim(follower, world, player, &aim))
        return (Command){0};

    /* Rather than walk backwards or sideways, it turns where it stands. */
    const Command command = run_to(world, player, aim, aim);
    return command.forward > 0 ? command : (Command){.turn = command.turn};
}

Command route_steer_looking_at(RouteFollower *follower, const World *world, const Player *player,
                               Vec point)
{
    Vec aim;

    if (!find_aim(follower, world, player, &aim))
        return (Command){.turn = route_turn_to(player, point)};
    return run_to(world, player, aim, point);
}
