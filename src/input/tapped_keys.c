#include "input/tapped_keys.h"

#include "game/player/opponents.h"
#include "game/player/weapons.h"

enum {
    /* As a sum of speeds, one for each tick. */
    TILE = SPEED_TILE_PER_SECOND * GAME_TICKS_PER_SECOND,

    FIRE_TAP_TICKS = 5,
    WAIT_TAP_TICKS = 10,
    MAX_CARRY_TICKS = 3 * GAME_TICKS_PER_SECOND,
};

/*
 * A step is spread over the keyboard's whole delay, so a held walk never stands still before its
 * first repeat. A dodge and a turn must be over sooner, and hide only part of a long delay.
 */
static const struct {
    int64_t tap;
    int max_tap_ticks;
    GlideDef glide;
} axes[AXIS_COUNT] = {
    [AXIS_WALK] = {.tap = TILE,
                   .max_tap_ticks = GAME_TICKS_PER_SECOND,
                   .glide = {.max_left = 2 * TILE, .max_per_tick = SPEED_RUN, .ease_ticks = 13}},
    [AXIS_STRAFE] = {.tap = TILE,
                     .max_tap_ticks = 18,
                     .glide = {.max_left = 2 * TILE, .max_per_tick = SPEED_RUN, .ease_ticks = 6}},
    [AXIS_TURN] = {.tap = TURN_TAP,
                   .max_tap_ticks = 17,
                   .glide = {.max_left = ANGLE_QUARTER,
                             .max_per_tick = ANGLE_DEGREES(6),
                             .ease_ticks = 5}},
};

static void tap_axis(TappedKeys *keys, MoveAxis axis, int64_t amount, int ticks)
{
    glide_tap(&keys->glides[axis], &axes[axis].glide, amount,
              int_min(ticks, axes[axis].max_tap_ticks));
}

static void press_axis(TappedKeys *keys, const ActionDef *def, KeyStroke stroke)
{
    const int64_t tap = axes[def->axis].tap;
    Glide *glide = &keys->glides[def->axis];

    if (stroke.is_repeat) {
        /* A tap that came in the same bunch belongs to the hold. */
        const int taps = def->direction + (def->axis == AXIS_TURN ? keys->new_turn_taps : 0);

        glide_hold(glide, &axes[def->axis].glide, taps * tap, stroke.ticks);
        if (def->axis == AXIS_TURN)
            keys->new_turn_taps = 0;
    } else if (def->axis == AXIS_TURN) {
        keys->new_turn_taps += def->direction;
    } else {
        tap_axis(keys, def->axis, def->direction * tap, stroke.ticks);
    }
}

/* Sidestepping and firing go together, and so do firing and any movement. */
static bool carries(Action pressed, Action held)
{
    if (held == ACTION_FIRE)
        return action_axis(pressed) != AXIS_NONE;
    return action_axis(held) == AXIS_STRAFE && pressed == ACTION_FIRE;
}

/* Nothing will say whether the silenced key is still down, so what follows has a sure end. */
static void end_hold(TappedKeys *keys, Action pressed, KeyStroke stroke)
{
    const Action held = keys->last_action;
    const MoveAxis axis = action_axis(held);

    if (carries(pressed, held)) {
        keys->carried = (CarriedHold){
            .action = held, .ticks_left = stroke.ticks, .max_ticks_left = MAX_CARRY_TICKS};
    } else if (axis == AXIS_WALK && action_is_held(pressed) && action_axis(pressed) != axis) {
        tap_axis(keys, axis, action_defs[held].direction * axes[axis].tap, stroke.ticks);
        keys->turn_cut_walk |= action_axis(pressed) == AXIS_TURN;
    }
}

void tapped_keys_press(TappedKeys *keys, Action action, KeyStroke stroke)
{
    if (keys->carried.ticks_left > 0)
        keys->carried.ticks_left = carries(action, keys->carried.action) ? stroke.ticks : 0;
    if (stroke.cuts_hold)
        end_hold(keys, action, stroke);
    keys->last_action = action;

    if (action_axis(action) != AXIS_NONE)
        press_axis(keys, &action_defs[action], stroke);
    else if (action == ACTION_FIRE)
        keys->fire_ticks = stroke.is_repeat ? stroke.ticks : FIRE_TAP_TICKS;
    else if (action == ACTION_WAIT)
        keys->wait_ticks = stroke.is_repeat ? stroke.ticks : WAIT_TAP_TICKS;
}

/* Each tap starts from where those before it will end, so their pace makes no difference. */
static void take_turn_taps(TappedKeys *keys, const Game *game, const Player *player)
{
    const Glide *glide = &keys->glides[AXIS_TURN];
    const int direction = keys->new_turn_taps > 0 ? 1 : -1;

    for (; keys->new_turn_taps != 0; keys->new_turn_taps -= direction) {
        const Angle from = player->facing + (Angle)(glide->is_held ? 0 : glide->left);
        const int64_t turn = turn_taps_next(&keys->turn_taps, game, player, from, direction);

        tap_axis(keys, AXIS_TURN, turn, axes[AXIS_TURN].max_tap_ticks);
    }
}

static int64_t tick_axis(TappedKeys *keys, MoveAxis axis, int64_t steady)
{
    return glide_tick(&keys->glides[axis], &axes[axis].glide, steady);
}

static void count_down(int *ticks)
{
    *ticks = int_max(*ticks - 1, 0);
}

Command tapped_keys_tick(TappedKeys *keys, const Game *game, const Player *player, KeySpeeds speeds)
{
    const Action carried = tapped_keys_carried(keys);
    const int speed = key_speeds_move(speeds);
    Command command = {.fire = keys->fire_ticks > 0};

    take_turn_taps(keys, game, player);
    command.forward = (int8_t)tick_axis(keys, AXIS_WALK, speed);
    command.strafe = (int8_t)tick_axis(keys, AXIS_STRAFE, speed);
    command.turn = (Angle)tick_axis(keys, AXIS_TURN, key_speeds_turn(speeds));

    /* Fire that is only guessed at wastes no ammo on a wall. */
    if (carried == ACTION_FIRE)
        command.fire |= weapons_find_target(game, player) != NO_OPPONENT;
    else if (carried != ACTION_NONE)
        command.strafe = (int8_t)(action_defs[carried].direction * speed);

    count_down(&keys->fire_ticks);
    count_down(&keys->wait_ticks);
    count_down(&keys->carried.ticks_left);
    count_down(&keys->carried.max_ticks_left);
    return command;
}

Action tapped_keys_carried(const TappedKeys *keys)
{
    const CarriedHold *carried = &keys->carried;

    return carried->ticks_left > 0 && carried->max_ticks_left > 0 ? carried->action : ACTION_NONE;
}

bool tapped_keys_take_cut_walk(TappedKeys *keys)
{
    const bool turn_cut_walk = keys->turn_cut_walk;

    keys->turn_cut_walk = false;
    return turn_cut_walk;
}

bool tapped_keys_are_idle(const TappedKeys *keys)
{
    for (MoveAxis axis = 0; axis < AXIS_COUNT; axis++) {
        if (glide_is_moving(&keys->glides[axis]))
            return false;
    }
    return keys->new_turn_taps == 0 && keys->fire_ticks == 0 && keys->wait_ticks == 0 &&
           tapped_keys_carried(keys) == ACTION_NONE;
}
