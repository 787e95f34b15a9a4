#include "input/brink.h"

#include "game/world/collision.h"

#include <stdlib.h>

/* Longer than the slowest auto-repeat, and than a room takes to act on a command. */
enum { WAIT_TICKS = 7, GOING_TICKS = 25 };

/*
 * A press that follows another this closely is part of a run of them, or was made before the step,
 * the link and the player's eye had shown the drop.
 */
static const Micros min_pause = MILLISECONDS(700);

/* Cruising and travel go forward. ACTION_NONE for an action that goes nowhere. */
static Action way_of_action(Action action)
{
    if (action_axis(action) == AXIS_WALK || action_axis(action) == AXIS_STRAFE)
        return action;
    return action == ACTION_CRUISE || action == ACTION_EXPLORE || action == ACTION_LAMP ||
                   action == ACTION_STAIRS
               ? ACTION_FORWARD
               : ACTION_NONE;
}

static Action way_of_command(const Command *command)
{
    if (abs(command->forward) >= abs(command->strafe))
        return command->forward > 0 ? ACTION_FORWARD : ACTION_BACK;
    return command->strafe > 0 ? ACTION_STRAFE_RIGHT : ACTION_STRAFE_LEFT;
}

void brink_press(Brink *brink, Action action, bool has_releases, Micros now)
{
    if (way_of_action(action) == ACTION_NONE)
        return;

    const bool is_deliberate = brink->is_stopped && way_of_action(action) == brink->stopped_by &&
                               now - brink->pressed_at >= min_pause;

    brink->pressed_at = now;
    brink->wait_ticks = is_deliberate && !has_releases ? WAIT_TICKS : 0;
    brink->going_ticks = is_deliberate ? GOING_TICKS : 0;
}

void brink_confirm(Brink *brink)
{
    brink->going_ticks = brink->is_stopped ? GOING_TICKS : 0;
}

void brink_tick(Brink *brink, const World *world, const Player *player, Command *command)
{
    const bool may_go = brink->wait_ticks == 0 && brink->going_ticks > 0;

    if (brink->wait_ticks > 0)
        brink->wait_ticks--;
    else if (may_go)
        brink->going_ticks--;
    command->drop = false;
    if (command_speed(command) == 0)
        return;

    const Vec step = command_step(command, player->facing + command->turn);
    brink->is_stopped = collision_is_at_brink(world, player->position, step);
    if (!brink->is_stopped || way_of_command(command) != brink->stopped_by) {
        brink->wait_ticks = 0;
        brink->going_ticks = 0;
    }
    brink->stopped_by = way_of_command(command);
    command->drop = may_go && brink->going_ticks > 0;
}
