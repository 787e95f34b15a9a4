#include "input/controls.h"

#include "game/player/opponents.h"
#include "game/world/raycast.h"

#include <stdlib.h>

enum { BUSY_TICKS = 25 };

/* A wound is remembered for longer than the hint about it shows. */
enum { WOUND_TICKS = 3 * GAME_TICKS_PER_SECOND, TURN_TICKS = 18 };

static const GlideDef turn_glide = {
    .max_left = ANGLE_HALF, .max_per_tick = ANGLE_DEGREES(18), .ease_ticks = 4};

void controls_init(Controls *controls)
{
    *controls = (Controls){0};
    key_repeat_init(&controls->repeat);
}

/* True for a real press, and false for auto-repeat. */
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
        controls->cruise.is_on = false;
    if (action_axis(action) == AXIS_TURN)
        mouse_look_stop_edge_turn(&controls->mouse);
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

static int64_t turn_to(const Player *player, Vec point)
{
    return angle_difference(player->facing, vec_angle(vec_between(player->position, point)));
}

/* Someone who already has the attacker in their sights means to flee. */
bool turn_round_would_face(const Player *player, Vec source)
{
    return llabs(turn_to(player, source)) > ANGLE_DEGREES(20);
}

static Angle turn_round_tick(TurnRound *turn, const Player *player)
{
    if (turn->is_wanted && !glide_is_moving(&turn->glide)) {
        const bool faces_wound =
            turn->wound_ticks > 0 && turn_round_would_face(player, turn->wound_source);

        glide_tap(&turn->glide, &turn_glide,
                  faces_wound ? turn_to(player, turn->wound_source) : ANGLE_HALF, TURN_TICKS);
        turn->wound_ticks = 0;
    }
    turn->is_wanted = false;
    turn->wound_ticks = int_max(turn->wound_ticks - 1, 0);
    return (Angle)glide_tick(&turn->glide, &turn_glide, 0);
}

static void notice_events(Controls *controls, const Game *game, int seat)
{
    for (int i = 0; i < game->event_count; i++) {
        const GameEvent *event = &game->events[i];

        if (event->kind == GAME_EVENT_PLAYER_HURT && event->seat == seat) {
            controls->turn_round.wound_source = event->position;
            controls->turn_round.wound_ticks = WOUND_TICKS;
            controls->cruise.is_on = false;
        }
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
           !controls->turn_round.is_wanted && !glide_is_moving(&controls->turn_round.glide);
}
