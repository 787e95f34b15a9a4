#include "game/command.h"

Command command_merge(Command earlier, Command later)
{
    later.turn += earlier.turn;
    later.fire |= earlier.fire;
    later.use |= earlier.use;
    if (later.weapon == 0)
        later.weapon = earlier.weapon;
    return later;
}
