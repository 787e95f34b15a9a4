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

bool command_equal(const Command *a, const Command *b)
{
    return a->turn == b->turn && a->forward == b->forward && a->strafe == b->strafe &&
           a->fire == b->fire && a->use == b->use && a->shutter == b->shutter &&
           a->flare == b->flare && a->weapon == b->weapon;
}
