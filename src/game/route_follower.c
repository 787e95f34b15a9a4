#include "game/route_follower.h"

#include "base/memory.h"
#include "game/collision.h"

#include <stdlib.h>

void pilot_init(Pilot *pilot, const Level *level)
{
    *pilot = (Pilot){.route = NEW(Spot, level->width * level->height)};
    flood_init(&pilot->flood, level);
}

void pilot_free(Pilot *pilot)
{
    flood_free(&pilot->flood);
    free(pilot->route);
    *pilot = (Pilot){0};
}

void pilot_stop(Pilot *pilot)
{
    pilot->length = pilot->next = 0;
}

typedef struct {
    const World *world;
    KeyRing keys;
    bool only_seen;
} Walker;

static bool admits(const void *context, Spot spot)
{
    const Walker *walker = context;

    return world_can_pass(walker->world, spot, walker->keys) &&
           (!walker->only_seen || world_square(walker->world, spot).seen);
}

void pilot_survey(Pilot *pilot, const World *world, const Player *player, bool only_seen)
{
    const Walker walker = {world, player->keys, only_seen};

    if (!pilot_is_travelling(pilot))
        pilot_stop(pilot);
    flood_from(&pilot->flood,
               pilot->length > 0 ? pilot->route[pilot->length - 1] : spot_of(player->position),
               (Terrain){admits, &walker}, FLOOD_UNREACHED);
}

static Spot step_back(const Flood *flood, Spot from)
{
    Compass way = EAST;

    while (flood_steps(flood, spot_step(from, way)) != flood_steps(flood, from) - 1)
        way++;
    return spot_step(from, way);
}

void pilot_add(Pilot *pilot, Spot goal)
{
    const Level *level = pilot->flood.level;
    const int steps = flood_steps(&pilot->flood, goal);
    const int first = int_max(pilot->length - 1, 0);

    if (steps >= level->width * level->height - first)
        return;
    pilot->length = first + steps + 1;
    pilot->route[first + steps] = goal;
    for (int i = first + steps; i > first; i--)
        pilot->route[i - 1] = step_back(&pilot->flood, pilot->route[i]);
}

static bool can_walk_straight(const World *world, Vec from, Vec to)
{
    enum { SAMPLES = 16 };
    static const Fixed farthest = 3 * FIXED_ONE;
    bool clear = vec_gap(from, to) <= farthest;

    for (int i = 1; i <= SAMPLES && clear; i++)
        clear = move_fits(world,
                          vec_add(from, vec_scale(vec_between(from, to), FIXED_RATIO(i, SAMPLES))));
    return clear;
}

/* Passes over the cells that are reached or can be cut short. False at the end of the route. */
static bool find_aim(Pilot *pilot, const World *world, const Player *player, Vec *aim)
{
    static const Fixed near_enough = FIXED_RATIO(1, 5);

    for (; pilot_is_travelling(pilot); pilot->next++) {
        const Spot cell = pilot->route[pilot->next];
        const bool last = pilot->next + 1 == pilot->length;

        /* A player can stand in the margin of a prop's cell, but never reach its middle. */
        const bool reached = vec_gap(player->position, spot_centre(cell)) <= near_enough ||
                             world_square(world, cell).kind == SQUARE_PROP;
        *aim = spot_centre(cell);
        if (!reached && (last || !can_walk_straight(world, player->position,
                                                    spot_centre(pilot->route[pilot->next + 1]))))
            return true;
    }
    return false;
}

Angle pilot_turn_to(const Player *player, Vec point)
{
    static const int64_t most = ANGLE_DEGREES(3.5);
    const int64_t turn =
        angle_turn(player->facing, vec_angle(vec_between(player->position, point)));

    return (Angle)(llabs(turn) <= most ? turn : most * (turn / llabs(turn)));
}

static Command run_to(const Player *player, Vec aim, Vec look_at)
{
    const Angle turn = pilot_turn_to(player, look_at);
    const Angle bearing = vec_angle(vec_between(player->position, aim)) - (player->facing + turn);
    const Spot keys = spot_ahead((Spot){0, 0}, angle_heading(bearing));

    return (Command){
        .forward = (int8_t)keys.x, .strafe = (int8_t)keys.y, .turn = turn, .run = true};
}

Command pilot_steer(Pilot *pilot, const World *world, const Player *player)
{
    Vec aim;

    if (!find_aim(pilot, world, player, &aim))
        return (Command){0};

    /* Nobody likes to be walked backwards. */
    const Command command = run_to(player, aim, aim);
    return command.forward > 0 ? command : (Command){.turn = command.turn};
}

Command pilot_sidle(Pilot *pilot, const World *world, const Player *player, Vec point)
{
    Vec aim;

    return find_aim(pilot, world, player, &aim) ? run_to(player, aim, point)
                                                : (Command){.turn = pilot_turn_to(player, point)};
}
