#include "session/sources/key_source.h"

#include "campaign/recording/recording_format.h"
#include "game/player/opponents.h"
#include "game/world/raycast.h"

void key_source_init(KeySource *keys)
{
    *keys = (KeySource){0};
    controls_init(&keys->controls);
}

void key_source_stop(KeySource *keys)
{
    controls_release_all(&keys->controls);
    route_stop(&keys->route);
}

ActionSet key_source_ongoing(const KeySource *keys)
{
    const ActionSet travel = route_is_travelling(&keys->route) ? action_bit(ACTION_EXPLORE) : 0;

    return controls_ongoing(&keys->controls) | travel;
}

bool key_source_is_acting(const KeySource *keys)
{
    const bool is_travelling = route_is_travelling(&keys->route) && !keys->route_is_held;

    return is_travelling || !controls_are_idle(&keys->controls);
}

static bool sees_awake_opponent(const Game *game, const Player *player)
{
    for (int i = 0; i < opponents_count(game); i++) {
        const Opponent opponent = opponents_get(game, player, i);

        if (opponent.is_alive && opponent.is_awake &&
            raycast_is_clear(&game->world, player->position, opponent.position))
            return true;
    }
    return false;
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
    const bool has_route = route_is_travelling(&keys->route);
    Command command = controls_tick(&keys->controls, &run->game, run->seat);

    command.turn = round_turn(keys, command.turn);
    keys->route_met_opponent = has_route && sees_awake_opponent(&run->game, player);
    if (keys->route_met_opponent)
        route_stop(&keys->route);
    else if (has_route && !keys->route_is_held)
        command = route_steer(&keys->route, &run->game.world, player);
    brink_tick(&keys->brink, &run->game.world, player, &command);
    if (brink_holds(&keys->brink) && command_speed(&command) > 0) {
        route_stop(&keys->route);
        keys->controls.cruise.is_on = false;
    }
    return source_event_tick(run, command);
}

static void free_route(void *state)
{
    KeySource *keys = state;

    route_free(&keys->route);
    keys->route = (RouteFollower){0};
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
