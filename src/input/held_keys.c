#include "input/held_keys.h"

/* A turn starts slowly, so that a tap can aim. */
enum { AIMING_TICKS = 5 };
static const Angle aiming_turn_per_tick = ANGLE_DEGREES(1.5);

/* NULL if no slot has that key. KEY_NONE finds a free slot. */
static KeyDown *find_slot(HeldKeys *keys, Key key)
{
    for (int i = 0; i < MAX_KEYS_DOWN; i++) {
        if (keys->down[i].key == key)
            return &keys->down[i];
    }
    return NULL;
}

bool held_keys_event(HeldKeys *keys, const KeyEvent *event, Action action)
{
    KeyDown *slot = find_slot(keys, event->key);

    if (event->phase == KEY_RELEASED) {
        if (slot != NULL)
            slot->key = KEY_NONE;
        return false;
    }
    if (slot != NULL || !action_is_held(action))
        return false;

    slot = find_slot(keys, KEY_NONE);
    if (slot != NULL)
        *slot = (KeyDown){.key = event->key, .action = action};
    keys->taps |= action_bit(action);
    return true;
}

ActionSet held_keys_actions(const HeldKeys *keys)
{
    ActionSet held = keys->taps;

    for (int i = 0; i < MAX_KEYS_DOWN; i++) {
        if (keys->down[i].key != KEY_NONE)
            held |= action_bit(keys->down[i].action);
    }
    return held;
}

/* -1, 0 or 1. */
static int direction_along(ActionSet held, MoveAxis axis)
{
    int direction = 0;

    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (action_axis(action) == axis && (held & action_bit(action)))
            direction += action_defs[action].direction;
    }
    return direction;
}

static Angle next_turn(HeldKeys *keys, int direction, KeySpeeds speeds)
{
    const bool is_tapped = direction_along(keys->taps, AXIS_TURN) != 0;

    if (direction != keys->turn_direction || is_tapped)
        keys->turning_ticks = 0;
    keys->turn_direction = direction;
    keys->turning_ticks = int_min(keys->turning_ticks + 1, AIMING_TICKS + 1);

    const bool is_aiming = keys->turning_ticks <= AIMING_TICKS;
    return (Angle)direction * (is_aiming ? aiming_turn_per_tick : key_speeds_turn(speeds));
}

Command held_keys_tick(HeldKeys *keys, KeySpeeds speeds)
{
    const ActionSet held = held_keys_actions(keys);
    const int speed = key_speeds_move(speeds);
    const Command command = {.forward = (int8_t)(direction_along(held, AXIS_WALK) * speed),
                             .strafe = (int8_t)(direction_along(held, AXIS_STRAFE) * speed),
                             .turn = next_turn(keys, direction_along(held, AXIS_TURN), speeds),
                             .fire = (held & action_bit(ACTION_FIRE)) != 0};

    keys->taps = 0;
    return command;
}
