#include "input/controls.h"

#include <assert.h>
#include <string.h>

/* A turn starts slowly, so that a tap can aim. */
enum { AIMING_TICKS = 5 };
static const Angle aiming_turn_per_tick = ANGLE_DEGREES(1.5);
static const Angle walking_turn_per_tick = ANGLE_DEGREES(2.5);
static const Angle running_turn_per_tick = ANGLE_DEGREES(3.5);

void controls_init(Controls *controls)
{
    *controls = (Controls){0};
    key_repeat_init(&controls->repeat);
}

/* NULL if no slot has that key. KEY_NONE finds a free slot. */
static KeyDown *find_slot(Controls *controls, Key key)
{
    for (int i = 0; i < MAX_KEYS_DOWN; i++) {
        if (controls->down[i].key == key)
            return &controls->down[i];
    }
    return NULL;
}

/* Follows presses and releases, on a terminal that reports both. */
static void track_key(Controls *controls, const KeyEvent *event, Action action)
{
    KeyDown *slot = find_slot(controls, event->key);

    if (event->phase == KEY_RELEASED) {
        if (slot != NULL)
            slot->key = KEY_NONE;
        return;
    }
    if (slot != NULL || !action_is_held(action))
        return;

    slot = find_slot(controls, KEY_NONE);
    if (slot != NULL)
        *slot = (KeyDown){.key = event->key, .action = action};
    controls_tap(controls, action);
}

void controls_key(Controls *controls, const KeyEvent *event, Action action, Micros now)
{
    /* Shift's own events do not say reliably whether it is down. */
    controls->shifted = event->key != KEY_SHIFT && (event->mods & MOD_SHIFT);

    if (controls->has_releases) {
        track_key(controls, event, action);
    } else if (event->phase != KEY_RELEASED) {
        key_repeat_key(&controls->repeat, event->key, action, now);
        /* Use acts on a press, and a second press may come while the first still seems held. */
        if (action == ACTION_USE && controls->repeat.repeats == 0)
            controls_tap(controls, action);
    }
}

void controls_tap(Controls *controls, Action action)
{
    assert(action < ACTION_COUNT);
    controls->taps |= action_bit(action);
}

void controls_drag(Controls *controls, Angle turn)
{
    controls->drag += turn;
}

void controls_choose_weapon(Controls *controls, WeaponKind weapon)
{
    assert(weapon < WEAPON_COUNT);
    controls->weapon = (uint8_t)(weapon + 1);
}

void controls_release_all(Controls *controls)
{
    memset(controls->down, 0, sizeof controls->down);
    key_repeat_release_all(&controls->repeat);
    controls->taps = 0;
    controls->drag = 0;
    controls->shifted = false;
}

void controls_set_releases(Controls *controls, bool has_releases)
{
    if (has_releases != controls->has_releases) {
        controls_release_all(controls);
        key_repeat_init(&controls->repeat);
    }
    controls->has_releases = has_releases;
}

static ActionSet actions_of_keys_down(const Controls *controls)
{
    ActionSet held = 0;

    for (int i = 0; i < MAX_KEYS_DOWN; i++) {
        if (controls->down[i].key != KEY_NONE)
            held |= action_bit(controls->down[i].action);
    }
    return held;
}

static bool contains(ActionSet set, Action action)
{
    return (set & action_bit(action)) != 0;
}

/* -1, 0 or 1. */
static int direction_of(ActionSet held, Action negative, Action positive)
{
    return contains(held, positive) - contains(held, negative);
}

static Angle turn_by_keys(Controls *controls, bool wants_speed)
{
    const ActionSet turns = action_bit(ACTION_TURN_LEFT) | action_bit(ACTION_TURN_RIGHT);
    const int direction = direction_of(controls->held, ACTION_TURN_LEFT, ACTION_TURN_RIGHT);
    const Angle full = wants_speed ? running_turn_per_tick : walking_turn_per_tick;

    if ((controls->pressed | controls->released) & turns)
        controls->turning_ticks = 0;
    controls->turning_ticks = int_min(controls->turning_ticks + 1, AIMING_TICKS + 1);

    const bool is_aiming = controls->turning_ticks <= AIMING_TICKS;
    return (Angle)direction * (is_aiming ? aiming_turn_per_tick : full);
}

Command controls_tick(Controls *controls)
{
    const ActionSet before = controls->held;
    const ActionSet held =
        actions_of_keys_down(controls) | key_repeat_tick(&controls->repeat) | controls->taps;
    const bool wants_speed = contains(held, ACTION_RUN) || controls->shifted;

    controls->held = held;
    controls->pressed = (held & ~before) | controls->taps;
    controls->released = before & ~held;

    const Command command = {
        .forward = (int8_t)direction_of(held, ACTION_BACK, ACTION_FORWARD),
        .strafe = (int8_t)direction_of(held, ACTION_STRAFE_LEFT, ACTION_STRAFE_RIGHT),
        .turn = turn_by_keys(controls, wants_speed) + controls->drag,
        .run = wants_speed != controls->always_run,
        .fire = contains(held, ACTION_FIRE),
        .use = contains(controls->pressed, ACTION_USE),
        .weapon = controls->weapon};
    controls->weapon = 0;
    controls->taps = 0;
    controls->drag = 0;
    return command;
}

bool controls_are_idle(const Controls *controls)
{
    const ActionSet active = controls->held | controls->taps | actions_of_keys_down(controls);
    const bool has_request = controls->drag != 0 || controls->weapon != 0;

    return active == 0 && !has_request && key_repeat_is_idle(&controls->repeat);
}
