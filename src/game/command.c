#include "game/command.h"

#include <stdlib.h>

Command command_merge(Command earlier, Command later)
{
    later.turn += earlier.turn;
    later.fire |= earlier.fire;
    later.use |= earlier.use;
    later.shutter ^= earlier.shutter;
    later.flare |= earlier.flare;
    if (later.weapon == 0)
        later.weapon = earlier.weapon;
    return later;
}

int command_speed(const Command *command)
{
    return int_max(abs(command->forward), abs(command->strafe));
}
