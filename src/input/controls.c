#include "input/controls.h"

#include "game/player/opponents.h"
#include "game/world/raycast.h"

#include <stdlib.h>

enum { BUSY_TICKS = 25 };

void controls_init(Controls *controls)
{
    *controls = (Controls){0};
    key_repeat_init(&controls->repeat);
}

/* The held actions that keep the clock of step time running. */
static ActionSet held_acts(const Controls *controls)
{
    const ActionSet turns = action_bit(ACTION_TURN_LEFT) | action_bit(ACTION_TURN_RIGHT);

    return held_keys_actions(&controls->held) &
           ~(action_bit(ACTION_RUN) | (controls->is_step_time ? turns : 0));
}

/* While another key is held the clock runs anyway, and a turn is better smooth. */
static bool turns_by_steps(const Controls *controls)
{
    return controls->is_step_time && held_acts(controls) == 0;
}

/* True for a real press, and false for auto-repeat. */
static bool take_plain_key(Controls *controls, Key key, Action action, Micros now)
{
    const KeyStroke stroke = key_repeat_key(&controls->repeat, key, now);
    const bool only_brakes = action == ACTION_BACK && controls->cruise.is_on;
    const bool is_step_turn = action_axis(action) == AXIS_TURN && turns_by_steps(controls);

    tapped_keys_press(&controls->tapped, only_brakes || is_step_turn ? ACTION_NONE : action,
                      stroke);
    return !stroke.is_repeat;
}

void controls_key(Controls *controls, const KeyEvent *event, Action action, Micros now)
{
    bool is_press = false;

    /* Shift's own events do not say reliably whether it is down. */
    controls->is_shifted = event->key != KEY_SHIFT && (event->mods & MOD_SHIFT);

    if (controls->has_releases)
        is_press = held_keys_event(&controls->held, event, action);
    else if (event->phase != KEY_RELEASED)
        is_press = take_plain_key(controls, event->key, action, now);

    controls->presses.use |= is_press && action == ACTION_USE;
    if (event->phase != KEY_RELEASED && action == ACTION_BACK)
        controls->cruise.is_on = false;
    if (action_axis(action) != AXIS_TURN)
        return;
    mouse_look_stop_edge_turn(&controls->mouse);
    if (event->phase != KEY_RELEASED && turns_by_steps(controls))
        step_turns_press(&controls->step_turns, action_defs[action].direction, !is_press, now);
}

bool controls_perform(Controls *controls, Action action)
{
    if (action == ACTION_CRUISE)
        controls->cruise = (Cruise){.is_on = !controls->cruise.is_on};
    else if (action == ACTION_TURN_ROUND)
        controls->turn_round.is_wanted = true;
    else if (action == ACTION_SHUTTER)
        controls->presses.shutter = !controls->presses.shutter;
    else if (action == ACTION_FLARE)
        controls->presses.flare = true;
    else if (action == ACTION_STONE)
        controls->presses.stone = true;
    else if (action == ACTION_POUR)
        controls->presses.pour = true;
    else if (action != ACTION_NONE && action_defs[action].selects_weapon)
        controls->presses.weapon = (uint8_t)(action_defs[action].weapon + 1);
    else
        return false;
    return true;
}

void controls_release_all(Controls *controls)
{
    *controls = (Controls){.has_releases = controls->has_releases,
                           .always_run = controls->always_run,
                           .is_step_time = controls->is_step_time,
                           .repeat = controls->repeat,
                           .turn_round.target = controls->turn_round.target,
                           .tapped.last_action = ACTION_NONE,
                           .presses.weapon = controls->presses.weapon};
}

void controls_set_releases(Controls *controls, bool has_releases)
{
    if (has_releases != controls->has_releases) {
        controls_release_all(controls);
        key_repeat_init(&controls->repeat);
    }
    controls->has_releases = has_releases;
}

static int count_opponents_in_view(const Game *game, const Player *player)
{
    static const Fixed range = 12 * FIXED_ONE;
    int count = 0;

    for (int i = 0; i < opponents_count(game); i++) {
        const Opponent opponent = opponents_get(game, player, i);

        if (!opponent.is_alive || opponents_is_hidden(game, i) ||
            vec_chebyshev_distance(player->position, opponent.position) > range)
            continue;

        const Vec seen = vec_relative_to(player->position, player->facing, opponent.position);
        if (abs(seen.y) < seen.x &&
            raycast_is_clear(&game->world, player->position, opponent.position))
            count++;
    }
    return count;
}

static bool is_waiting_for_door(const World *world, const Player *player)
{
    const Vec ahead =
        vec_add(player->position, vec_scale(vec_from_angle(player->facing), FIXED_HALF));
    const Door *door = world_door(world, coord_of(ahead));

    return door != NULL && door->state == DOOR_OPENING;
}

/* True if the player walks on in the next tick. */
static bool cruise_tick(Cruise *cruise, const Game *game, const Player *player)
{
    /*
     * A wall that is met at a slant only slows the walk, so a little progress is enough. A shared
     * game takes a few ticks to act on a command, so the cruise does not give up at once.
     */
    static const Fixed min_progress = FIXED_RATIO(3, 2 * GAME_TICKS_PER_SECOND);
    enum { MAX_BLOCKED_TICKS = 8 };

    if (!cruise->is_on)
        return false;

    const int opponents = count_opponents_in_view(game, player);
    const bool is_blocked =
        vec_chebyshev_distance(cruise->position, player->position) < min_progress &&
        !is_waiting_for_door(&game->world, player);

    const bool sees_new_opponent = cruise->has_begun && opponents > cruise->opponents_in_view;

    cruise->opponents_in_view = opponents;
    cruise->has_begun = true;
    cruise->position = player->position;
    cruise->blocked_ticks = is_blocked ? cruise->blocked_ticks + 1 : 0;
    cruise->is_on = cruise->blocked_ticks < MAX_BLOCKED_TICKS && !sees_new_opponent;
    return cruise->is_on;
}

static void notice_events(Controls *controls, const Game *game, int seat)
{
    for (int i = 0; i < game->event_count; i++) {
        const GameEvent *event = &game->events[i];

        if (event->kind == GAME_EVENT_PLAYER_HURT && event->seat == seat)
            controls->cruise.is_on = false;
        if (event->kind == GAME_EVENT_LAMP_LIT && event->seat == seat &&
            event->detail == LAMP_GREAT)
            controls->cruise.is_on = false;
    }
}

static KeySpeeds speeds_of(const Controls *controls)
{
    const bool holds_run = (held_keys_actions(&controls->held) & action_bit(ACTION_RUN)) != 0;
    const bool wants_speed = holds_run || controls->is_shifted;

    return (KeySpeeds){.runs = wants_speed != controls->always_run, .turns_fast = wants_speed};
}

Command controls_tick(Controls *controls, const Game *game, int seat)
{
    const Player *player = &game->players[seat];
    const KeySpeeds speeds = speeds_of(controls);
    const bool ignores_held_turn = turns_by_steps(controls);
    Command keys = controls->has_releases
                       ? held_keys_tick(&controls->held, speeds)
                       : tapped_keys_tick(&controls->tapped, game, player, speeds);

    notice_events(controls, game, seat);
    if (cruise_tick(&controls->cruise, game, player))
        keys.forward = (int8_t)key_speeds_move(speeds);
    if (ignores_held_turn)
        keys.turn = 0;
    keys.turn += step_turns_tick(&controls->step_turns, game, player);
    keys.turn += turn_round_tick(&controls->turn_round, game, player, controls->is_step_time);

    const Command mouse = mouse_look_tick(&controls->mouse, &player->inventory);
    const Command command = command_merge(command_merge(mouse, controls->presses), keys);
    controls->presses = (Command){0};
    controls->busy_ticks = command.use || command.flare || command.stone || command.pour
                               ? BUSY_TICKS
                               : int_max(controls->busy_ticks - 1, 0);
    return command;
}

ActionSet controls_ongoing(const Controls *controls)
{
    const Action carried = tapped_keys_carried(&controls->tapped);
    const int edge_direction = mouse_look_edge_direction(&controls->mouse);
    ActionSet ongoing = 0;

    if (controls->cruise.is_on)
        ongoing |= action_bit(ACTION_CRUISE);
    if (carried != ACTION_NONE)
        ongoing |= action_bit(carried);
    if (edge_direction != 0)
        ongoing |= action_bit(edge_direction > 0 ? ACTION_TURN_RIGHT : ACTION_TURN_LEFT);
    return ongoing;
}

bool controls_are_idle(const Controls *controls)
{
    const Command *presses = &controls->presses;
    const bool has_request =
        command_buttons(presses) != 0 || presses->weapon != 0 || controls->busy_ticks > 0;

    return held_acts(controls) == 0 && !has_request && !controls->cruise.is_on &&
           tapped_keys_are_idle(&controls->tapped) && mouse_look_is_idle(&controls->mouse) &&
           controls->step_turns.taps == 0 && turn_round_is_idle(&controls->turn_round);
}
