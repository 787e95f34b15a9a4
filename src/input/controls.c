#include "input/controls.h"

#include <string.h>

/* A turn starts slowly, so that a tap can aim. Angles are per tick. */
enum { AIMING_TICKS = 5 };
static const Angle aiming_turn = ANGLE_DEGREES(1.5);
static const Angle walking_turn = ANGLE_DEGREES(2.5);
static const Angle running_turn = ANGLE_DEGREES(3.5);

void controls_init(Controls *controls)
{
    *controls = (Controls){0};
    key_repeat_init(&controls->repeat);
}

static KeyDown *find_down(Controls *controls, Key key)
{
    for (int i = 0; i < CONTROLS_MAX_KEYS_DOWN; i++) {
        if (controls->down[i].key == key)
            return &controls->down[i];
    }
    return NULL;
}

static void track_key(Controls *controls, const KeyEvent *event, Action action)
{
    KeyDown *slot = find_down(controls, event->key);

    if (event->phase == KEY_RELEASED) {
        if (slot != NULL)
            slot->key = KEY_NONE;
        return;
    }
    if (slot != NULL || (int)action >= HELD_ACTION_COUNT)
        return;

    slot = find_down(controls, KEY_NONE);
    if (slot != NULL)
        *slot = (KeyDown){event->key, action};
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
        if (action == ACTION_USE && controls->repeat.repeats == 0)
            controls_tap(controls, action);
    }
}

void controls_tap(Controls *controls, Action action)
{
    controls->taps |= action_bit(action);
}

void controls_drag(Controls *controls, Angle turn)
{
    controls->drag += turn;
}

void controls_choose_weapon(Controls *controls, WeaponKind weapon)
{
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

static ActionSet keys_down(const Controls *controls)
{
    ActionSet held = 0;

    for (int i = 0; i < CONTROLS_MAX_KEYS_DOWN; i++) {
        if (controls->down[i].key != KEY_NONE)
            held |= action_bit(controls->down[i].action);
    }
    return held;
}

static bool has(ActionSet set, Action action)
{
    return (set & action_bit(action)) != 0;
}

static int axis(ActionSet held, Action negative, Action positive)
{
    return has(held, positive) - has(held, negative);
}

static Angle turn_by_keys(Controls *controls, bool hurried)
{
    const ActionSet turns = action_bit(ACTION_TURN_LEFT) | action_bit(ACTION_TURN_RIGHT);
    const int direction = axis(controls->held, ACTION_TURN_LEFT, ACTION_TURN_RIGHT);
    const Angle full = hurried ? running_turn : walking_turn;

    if ((controls->pressed | controls->released) & turns)
        controls->turning_ticks = 0;
    controls->turning_ticks = int_min(controls->turning_ticks + 1, AIMING_TICKS + 1);
    return (Angle)direction * (controls->turning_ticks <= AIMING_TICKS ? aiming_turn : full);
}

Command controls_tick(Controls *controls)
{
    const ActionSet before = controls->held;
    const ActionSet held =
        keys_down(controls) | key_repeat_tick(&controls->repeat) | controls->taps;
    const bool hurried = has(held, ACTION_RUN) || controls->shifted;

    controls->held = held;
    controls->pressed = (held & ~before) | controls->taps;
    controls->released = before & ~held;

    const Command command = {.forward = (int8_t)axis(held, ACTION_BACK, ACTION_FORWARD),
                             .strafe = (int8_t)axis(held, ACTION_STRAFE_LEFT, ACTION_STRAFE_RIGHT),
                             .turn = turn_by_keys(controls, hurried) + controls->drag,
                             .run = hurried != controls->always_run,
                             .fire = has(held, ACTION_FIRE),
                             .use = has(controls->pressed, ACTION_USE),
                             .weapon = controls->weapon};
    controls->weapon = 0;
    controls->taps = 0;
    controls->drag = 0;
    return command;
}

bool controls_are_idle(const Controls *controls)
{
    return (controls->held | controls->taps | keys_down(controls)) == 0 && controls->drag == 0 &&
           controls->weapon == 0 && key_repeat_is_idle(&controls->repeat);
}
