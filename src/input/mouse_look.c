#include "input/mouse_look.h"

enum {
    SMOOTHING_TICKS = 4,

    /* Nothing tells that the pointer has left the window, so the turn must end by itself. */
    MAX_EDGE_TICKS = 10 * GAME_TICKS_PER_SECOND,

    /* A touchpad sends many steps of the wheel for one flick. */
    WHEEL_REST_TICKS = 6,
};

/* Each is multiplied by the speed. */
static const int64_t turn_across_window = ANGLE_DEGREES(36);
static const int64_t max_edge_turn = ANGLE_DEGREES(0.6);

static const GlideDef glide_def = {
    .max_left = 2 * (int64_t)ANGLE_HALF, .max_per_tick = ANGLE_QUARTER, .ease_ticks = 2};

/* The turn grows from nothing, an eighth of the window in, to its most at the edge. */
static int64_t edge_turn_at(int col, int cols, int speed)
{
    const int zone_cols = int_max(cols / 8, 1);
    const int left_depth = int_clamp(zone_cols - col, 0, zone_cols);
    const int right_depth = int_clamp(zone_cols - (cols - 1 - col), 0, zone_cols);

    return max_edge_turn * speed * (right_depth - left_depth) / zone_cols;
}

static void follow_pointer(MouseLook *mouse, int col, int cols, int speed)
{
    if (mouse->has_col && col != mouse->col)
        glide_tap(&mouse->turn, &glide_def, turn_across_window * speed * (col - mouse->col) / cols,
                  SMOOTHING_TICKS);
    mouse->edge_turn = edge_turn_at(col, cols, speed);
    mouse->edge_ticks_left = mouse->edge_turn != 0 ? MAX_EDGE_TICKS : 0;
}

void mouse_look_event(MouseLook *mouse, const MouseEvent *event, int cols, int speed)
{
    const int col = int_clamp(event->col, -cols, 2 * cols);

    switch (event->phase) {
    case MOUSE_MOVED:
        mouse->is_firing = false; /* the release may have been outside the window */
        follow_pointer(mouse, col, cols, speed);
        break;
    case MOUSE_DRAGGED:
        follow_pointer(mouse, col, cols, speed);
        break;
    case MOUSE_PRESSED: /* a finger on a screen lands anywhere, so this turns nothing */
        mouse->is_firing |= event->button == BUTTON_LEFT;
        mouse->was_fired |= event->button == BUTTON_LEFT;
        mouse->was_used |= event->button != BUTTON_LEFT;
        break;
    case MOUSE_RELEASED:
        mouse->is_firing &= event->button == BUTTON_MIDDLE || event->button == BUTTON_RIGHT;
        mouse_look_stop_edge_turn(mouse);
        break;
    case MOUSE_WHEEL_UP:
    case MOUSE_WHEEL_DOWN:
        if (mouse->wheel_rest_ticks == 0)
            mouse->wheel = event->phase == MOUSE_WHEEL_DOWN ? 1 : -1;
        return;
    }
    mouse->has_col = true;
    mouse->col = col;
}

void mouse_look_stop_edge_turn(MouseLook *mouse)
{
    mouse->edge_ticks_left = 0;
}

int mouse_look_edge_direction(const MouseLook *mouse)
{
    if (mouse->edge_ticks_left == 0)
        return 0;
    return mouse->edge_turn > 0 ? 1 : -1;
}

static WeaponKind next_weapon_carried(const Inventory *inventory, int step)
{
    int weapon = (int)inventory->chosen;

    for (int tried = 0; tried < WEAPON_COUNT; tried++) {
        weapon = (weapon + step + WEAPON_COUNT) % WEAPON_COUNT;
        if (inventory_has_weapon(inventory, (WeaponKind)weapon))
            break;
    }
    return (WeaponKind)weapon;
}

Command mouse_look_tick(MouseLook *mouse, const Inventory *inventory)
{
    Command command = {.turn = (Angle)glide_tick(&mouse->turn, &glide_def, 0),
                       .fire = mouse->is_firing || mouse->was_fired,
                       .use = mouse->was_used};

    if (mouse->edge_ticks_left > 0) {
        command.turn += (Angle)mouse->edge_turn;
        mouse->edge_ticks_left--;
    }
    mouse->wheel_rest_ticks = int_max(mouse->wheel_rest_ticks - 1, 0);
    if (mouse->wheel != 0) {
        command.weapon = (uint8_t)(next_weapon_carried(inventory, mouse->wheel) + 1);
        mouse->wheel_rest_ticks = WHEEL_REST_TICKS;
    }
    mouse->wheel = 0;
    mouse->was_fired = false;
    mouse->was_used = false;
    return command;
}

bool mouse_look_is_idle(const MouseLook *mouse)
{
    const bool is_turning = glide_is_moving(&mouse->turn) || mouse->edge_ticks_left > 0;
    const bool has_button = mouse->is_firing || mouse->was_fired || mouse->was_used;

    return !is_turning && !has_button && mouse->wheel == 0 && mouse->wheel_rest_ticks == 0;
}
