#include "session/sources/key_source.h"

#include "campaign/recording/recording_format.h"
#include "game/player/opponents.h"
#include "game/world/raycast.h"

void key_source_init(KeySource *keys)
{
    *keys = (KeySource){0};
    controls_init(&keys->controls);
}

bool key_source_is_on_journey(const KeySource *keys)
{
    return route_is_travelling(&keys->route) || keys->arrival.is_under_way;
}

void key_source_end_journey(KeySource *keys)
{
    route_stop(&keys->route);
    keys->arrival = (Arrival){0};
}

void key_source_stop(KeySource *keys)
{
    controls_release_all(&keys->controls);
    key_source_end_journey(keys);
}

ActionSet key_source_ongoing(const KeySource *keys)
{
    const ActionSet travel = key_source_is_on_journey(keys) ? action_bit(ACTION_EXPLORE) : 0;

    return controls_ongoing(&keys->controls) | travel;
}

bool key_source_is_acting(const KeySource *keys)
{
    const bool is_travelling = key_source_is_on_journey(keys) && !keys->route_is_held;

    return is_travelling || !controls_are_idle(&keys->controls);
}

static bool can_be_walked(const void *context, TileCoord coord)
{
    return world_can_pass(context, coord, 0);
}

/* True for an enemy that only bites and has no way to the player, such as a hound in a pit. */
static bool is_harmless(Flood *flood, const Game *game, const Player *player, int opponent)
{
    enum { MAX_STEPS = 40 };

    if (game_mode(game)->players_fight ||
        enemy_def(game, &game->enemies[opponent])->attack != ATTACK_BITE)
        return false;
    flood->level = game->world.level;
    flood_from(flood, coord_of(game->enemies[opponent].position),
               (FloodFilter){.can_enter = can_be_walked, .context = &game->world}, MAX_STEPS);
    return !flood_reaches(flood, coord_of(player->position));
}

/* The nearest threat that is in a clear line, whichever way the player faces; or NO_OPPONENT. */
static int find_opponent_in_sight(Flood *flood, const Game *game, const Player *player)
{
    int64_t least_distance = INT64_MAX;
    int nearest = NO_OPPONENT;

    for (int i = 0; i < opponents_count(game); i++) {
        const Opponent opponent = opponents_get(game, player, i);
        const int64_t distance = vec_distance_squared(player->position, opponent.position);

        if (opponent.is_alive && opponent.is_awake && distance < least_distance &&
            !opponents_is_hidden(game, i) &&
            raycast_is_clear(&game->world, player->position, opponent.position) &&
            !is_harmless(flood, game, player, i)) {
            least_distance = distance;
            nearest = i;
        }
    }
    return nearest;
}

static Command follow_journey(KeySource *keys, const Game *game, const Player *player)
{
    const Angle max_turn = keys->controls.is_step_time
                               ? STEP_TURN_PER_TICK
                               : key_speeds_turn((KeySpeeds){.turns_fast = true});

    if (arrival_is_early(&keys->arrival, game, player))
        route_stop(&keys->route);

    Command command = route_steer(&keys->route, &game->world, player);
    if (route_is_travelling(&keys->route)) {
        /* It stands only to turn through more than 60 degrees, so this cannot overshoot. */
        if (command_speed(&command) == 0)
            command.turn = angle_difference(0, command.turn) > 0 ? max_turn : 0 - max_turn;
        return command;
    }
    if (!keys->arrival.is_under_way)
        arrival_begin(&keys->arrival, game, player);
    return arrival_tick(&keys->arrival, game, player, max_turn);
}

/* Turns are made in whole units, which keeps a recording small. */
static Angle round_turn(KeySource *keys, Angle turn)
{
    const Angle wanted = turn + keys->turn_remainder;
    const Angle made =
        (wanted + RECORDING_TURN_UNIT / 2) / RECORDING_TURN_UNIT * RECORDING_TURN_UNIT;

    keys->turn_remainder = wanted - made;
    return made;
}

static SourceEvent next_event(void *state, Run *run)
{
    KeySource *keys = state;
    const Player *player = run_player(run);
    const bool has_route = key_source_is_on_journey(keys);
    Command command = controls_tick(&keys->controls, &run->game, run->seat);

    command.turn = round_turn(keys, command.turn);
    keys->met_opponent =
        has_route ? find_opponent_in_sight(&keys->route.flood, &run->game, player) : NO_OPPONENT;
    keys->route_met_opponent = keys->met_opponent != NO_OPPONENT;
    if (keys->route_met_opponent)
        key_source_end_journey(keys);
    else if (has_route && !keys->route_is_held)
        command = follow_journey(keys, &run->game, player);
    brink_tick(&keys->brink, &run->game.world, player, &command);
    if (brink_holds(&keys->brink) && command_speed(&command) > 0) {
        key_source_end_journey(keys);
        keys->controls.cruise.is_on = false;
    }
    return source_event_tick(run, command);
}

static void free_route(void *state)
{
    KeySource *keys = state;

    route_free(&keys->route);
    keys->arrival = (Arrival){0};
    keys->route_met_opponent = false;
    keys->brink = (Brink){0};
    keys->controls.turn_round.target = (TurnTarget){0};
}

static void enter_floor(void *state, const Run *run)
{
    KeySource *keys = state;

    free_route(keys);
    route_init(&keys->route, &run->level);
}

static bool is_idle(const void *state)
{
    return !key_source_is_acting(state);
}

CommandSource key_source_open(KeySource *keys)
{
    static const CommandSourceOps ops = {
        .next = next_event, .enter_floor = enter_floor, .is_idle = is_idle, .close = free_route};

    return (CommandSource){.ops = &ops, .state = keys};
}
