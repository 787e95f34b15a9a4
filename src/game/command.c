#include "game/command.h"

#include "game/game_state.h"

#include <stdlib.h>

enum {
    BUTTON_FIRE = 1,
    BUTTON_USE = 2,
    BUTTON_SHUTTER = 4,
    BUTTON_FLARE = 8,
    BUTTON_DROP = 16,
    BUTTON_POUR = 32,
    BUTTON_STONE = 64
};

Command command_merge(Command earlier, Command later)
{
    later.turn += earlier.turn;
    later.fire |= earlier.fire;
    later.use |= earlier.use;
    later.shutter ^= earlier.shutter;
    later.flare |= earlier.flare;
    later.pour |= earlier.pour;
    later.stone |= earlier.stone;
    later.drop |= earlier.drop;
    if (later.weapon == 0)
        later.weapon = earlier.weapon;
    return later;
}

unsigned command_buttons(const Command *command)
{
    return (unsigned)(command->fire * BUTTON_FIRE + command->use * BUTTON_USE +
                      command->shutter * BUTTON_SHUTTER + command->flare * BUTTON_FLARE +
                      command->drop * BUTTON_DROP + command->pour * BUTTON_POUR +
                      command->stone * BUTTON_STONE);
}

void command_set_buttons(Command *command, unsigned buttons)
{
    command->fire = buttons & BUTTON_FIRE;
    command->use = buttons & BUTTON_USE;
    command->shutter = buttons & BUTTON_SHUTTER;
    command->flare = buttons & BUTTON_FLARE;
    command->drop = buttons & BUTTON_DROP;
    command->pour = buttons & BUTTON_POUR;
    command->stone = buttons & BUTTON_STONE;
}

static Fixed tiles_per_tick(int speed)
{
    return FIXED_RATIO(speed, SPEED_TILE_PER_SECOND * GAME_TICKS_PER_SECOND);
}

Vec command_step(const Command *command, Angle facing)
{
    /* On each axis, so that walking diagonally is no faster. */
    static const Fixed diagonal_share = FIXED_RATIO(7071, 10000);
    Vec step = {tiles_per_tick(command->forward), tiles_per_tick(command->strafe)};

    if (command->forward != 0 && command->strafe != 0)
        step = vec_scale(step, diagonal_share);
    return vec_rotate(step, vec_from_angle(facing));
}

int command_speed(const Command *command)
{
    return int_max(abs(command->forward), abs(command->strafe));
}

bool command_equal(const Command *a, const Command *b)
{
    return a->turn == b->turn && a->forward == b->forward && a->strafe == b->strafe &&
           command_buttons(a) == command_buttons(b) && a->weapon == b->weapon;
}
