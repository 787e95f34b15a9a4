#include "game/mechanisms/lifts.h"

#include "game/world/collision.h"

#include <stdlib.h>

static bool leads_floor(const Level *level, int index)
{
    return mechanism_moves_floor(&level->mechanisms[index]) &&
           level->mechanisms[index].leader == index;
}

/* In eighths. */
static int destination(const World *world, int index)
{
    const Mechanism *lift = &world->level->mechanisms[index];
    const bool is_far = lift->kind == MECHANISM_LIFT && world->mechanisms[index].is_heard;

    return (is_far ? lift->to_height : lift->from_height) * HEIGHT_QUARTER;
}

/* Returns the range in which that may change the light. */
static TileRange place_floor(World *world, int leader)
{
    const Mechanism *all = world->level->mechanisms;
    TileRange range = range_around(all[leader].coord, 0);

    for (int at = leader + 1; at != 0; at = all[at - 1].next) {
        mechanisms_move_floor(world->copy, world->design, &all[at - 1],
                              world->mechanisms[leader].height);
        range = range_of_both(range, range_around(all[at - 1].coord, MAX_LIGHT_TILES + 1));
    }
    world->floor_changes++;
    return range;
}

void lifts_restore(World *world)
{
    for (int i = 0; i < world->level->mechanism_count; i++) {
        if (leads_floor(world->level, i))
            place_floor(world, i);
    }
}

bool lifts_are_consistent(const World *world)
{
    for (int i = 0; i < world->level->mechanism_count; i++) {
        const Mechanism *lift = &world->level->mechanisms[i];
        const int home = lift->from_height * HEIGHT_QUARTER;
        const int far = lift->kind == MECHANISM_LIFT
                            ? lift->to_height * HEIGHT_QUARTER
                            : heights_section(world->design, lift->coord).top;
        const int height = world->mechanisms[i].height;

        if (leads_floor(world->level, i) &&
            (height < int_min(home, far) || height > int_max(home, far)))
            return false;
    }
    return true;
}

void lifts_sink_wall(Game *game, const Mechanism *wall)
{
    World *world = &game->world;
    const Section section = heights_section(world->level, wall->coord);

    if (world_tile_state(world, wall->coord).kind != TILE_STATE_SECRET)
        return;
    world_tile_state_at(world, wall->coord)->kind = TILE_STATE_OPEN;
    world->mechanisms[wall->leader].height = int_min(section.ceiling, section.top);
    world_note_change(world, place_floor(world, wall->leader));
    game->stats.secrets++;
    game_emit(game, GAME_EVENT_SECRET, coord_centre(wall->coord), 0);
}

static bool is_part_of(const Level *level, TileCoord coord, int leader)
{
    return level_has_mechanism(level, coord, MECHANISM_LIFT) &&
           level_mechanism(level, coord)->leader == leader;
}

/* Who is on or beside a free lift. */
typedef struct {
    bool has_rider, has_walker; /* on it; and on it and moving */
    bool has_boarder;           /* beside it, and level with it */
    bool has_caller;            /* beside it, and level with its other end */
} Passengers;

static Passengers find_passengers(const Game *game, int leader)
{
    const Level *level = game->world.level;
    Passengers found = {0};

    for (const Player *player = game->players; player < game->players + game->player_count;
         player++) {
        const TileCoord own = coord_of(player->position);

        if (!player_is_alive(player))
            continue;
        if (is_part_of(level, own, leader)) {
            found.has_rider = true;
            found.has_walker |= player->pace != PACE_STILL;
            continue;
        }
        for (Compass way = EAST; way < COMPASS_COUNT; way++) {
            const TileCoord beside = coord_step(own, way);

            if (!is_part_of(level, beside, leader))
                continue;
            if (heights_step(level, own, beside) == STEP_WALK)
                found.has_boarder = true;
            else if (heights_step_by_lift(level, own, beside) == STEP_WALK)
                found.has_caller = true;
        }
    }
    return found;
}

/*
 * A free lift at rest leaves once its new rider stands still, and at once for a caller. Otherwise
 * it goes back after a longer wait, so that nobody can keep it from a friend.
 */
static bool should_leave(Game *game, int leader)
{
    MechanismState *state = &game->world.mechanisms[leader];
    const Passengers passengers = find_passengers(game, leader);
    const bool is_wanted = passengers.has_rider || passengers.has_caller ||
                           (state->is_heard && !passengers.has_boarder);
    int patience = game->rules->lift_return_ticks;

    state->has_carried &= passengers.has_rider;
    if (passengers.has_rider && !state->has_carried)
        patience = game->rules->lift_start_ticks;
    else if (passengers.has_caller && !passengers.has_rider && !passengers.has_boarder)
        patience = 0;
    state->wait_ticks =
        is_wanted && (state->has_carried || !passengers.has_walker) ? state->wait_ticks + 1 : 0;
    return state->wait_ticks > patience;
}

/* One who steps on as it arrives has not been carried. Whoever overhangs it is shouldered aside. */
static void move(Game *game, int leader)
{
    World *world = &game->world;
    MechanismState *state = &world->mechanisms[leader];

    state->height += destination(world, leader) > state->height ? 1 : -1;
    state->has_carried |= abs(destination(world, leader) - state->height) > HEIGHT_QUARTER &&
                          find_passengers(game, leader).has_rider;
    world_note_change(world, place_floor(world, leader));
    for (int i = 0; i < game->player_count; i++)
        collision_settle(world, &game->players[i].position);
}

void lifts_tick(Game *game)
{
    World *world = &game->world;

    for (int i = 0; i < world->level->mechanism_count; i++) {
        const Mechanism *lift = &world->level->mechanisms[i];
        MechanismState *state = &world->mechanisms[i];

        if (!leads_floor(world->level, i))
            continue;
        if (state->height != destination(world, i)) {
            if (game->ticks % int_max(game->rules->lift_ticks, 1) == 0)
                move(game, i);
        } else if (mechanism_is_free_lift(lift) && should_leave(game, i)) {
            state->is_heard = !state->is_heard;
            state->wait_ticks = 0;
            game_emit(game, GAME_EVENT_LIFT, coord_centre(lift->coord), 0);
        }
    }
}

bool lifts_are_signalled_away(const World *world)
{
    for (int i = 0; i < world->level->mechanism_count; i++) {
        if (leads_floor(world->level, i) && world->level->mechanisms[i].hears != NO_SIGNAL &&
            world->mechanisms[i].height != destination(world, i))
            return true;
    }
    return false;
}

bool lifts_are_still(const Game *game)
{
    const World *world = &game->world;

    for (int i = 0; i < world->level->mechanism_count; i++) {
        const Mechanism *lift = &world->level->mechanisms[i];

        if (leads_floor(world->level, i) &&
            (world->mechanisms[i].height != destination(world, i) ||
             (mechanism_is_free_lift(lift) && !world->mechanisms[i].has_carried &&
              find_passengers(game, i).has_rider)))
            return false;
    }
    return true;
}
