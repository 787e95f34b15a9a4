#include "input/controls.h"

enum { BUSY_TICKS = 25 };

void controls_init(Controls *controls)
{
    *controls = (Controls){0};
    key_repeat_init(&controls->repeat);
}

/* True if a finger has gone down. */
static bool take_plain_key(Controls *controls, Key key, Action action, Micros now)
{
    const KeyStroke stroke = key_repeat_key(&controls->repeat, key, now);
    const bool only_brakes = action == ACTION_BACK && controls->cruise.is_on;

    tapped_keys_press(&controls->tapped, only_brakes ? ACTION_NONE : action, stroke);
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
        cruise_set(&controls->cruise, false);
    if (action_axis(action) == AXIS_TURN)
        mouse_look_stop_edge_turn(&controls->mouse);
}

bool controls_perform(Controls *controls, Action action)
{
    if (action == ACTION_CRUISE)
        cruise_set(&controls->cruise, !controls->cruise.is_on);
    else if (action == ACTION_TURN_ROUND)
        controls->turn_round.is_wanted = true;
    else if (action == ACTION_SHUTTER)
        controls->presses.shutter = !controls->presses.shutter;
    else if (action == ACTION_FLARE)
        controls->presses.flare = true;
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
                           .repeat = controls->repeat,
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

static void notice_events(Controls *controls, const Game *game, int seat)
{
    for (int i = 0; i < game->event_count; i++) {
        const GameEvent *event = &game->events[i];

        if (event->kind == GAME_EVENT_PLAYER_HURT && event->seat == seat) {
            turn_round_note_wound(&controls->turn_round, event->position);
            cruise_set(&controls->cruise, false);
        }
        if (event->kind == GAME_EVENT_LAMP_LIT && event->seat == seat &&
            event->detail == LAMP_GREAT)
            cruise_set(&controls->cruise, false);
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
    Command keys = controls->has_releases
                       ? held_keys_tick(&controls->held, speeds)
                       : tapped_keys_tick(&controls->tapped, game, player, speeds);

    notice_events(controls, game, seat);
    if (cruise_tick(&controls->cruise, game, player))
        keys.forward = (int8_t)key_speeds_move(speeds);
    keys.turn += turn_round_tick(&controls->turn_round, player);

    const Command mouse = mouse_look_tick(&controls->mouse, &player->inventory);
    const Command command = command_merge(command_merge(mouse, controls->presses), keys);
    controls->presses = (Command){0};
    controls->busy_ticks =
        command.use || command.flare ? BUSY_TICKS : int_max(controls->busy_ticks - 1, 0);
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
    const ActionSet held = held_keys_actions(&controls->held) & ~action_bit(ACTION_RUN);
    const Command *presses = &controls->presses;
    const bool has_request = presses->use || presses->shutter || presses->flare ||
                             presses->weapon != 0 || controls->busy_ticks > 0;

    return held == 0 && !has_request && !controls->cruise.is_on &&
           tapped_keys_are_idle(&controls->tapped) && mouse_look_is_idle(&controls->mouse) &&
           turn_round_is_idle(&controls->turn_round);
}
