#include "game/inventory.h"

#include "game/rules.h"

Inventory inventory_for_new_game(void)
{
    return (Inventory){.health = MAX_HEALTH,
                       .ammo = START_AMMO,
                       .lives = START_LIVES,
                       .weapons = 1U << WEAPON_POLE | 1U << WEAPON_PISTOL,
                       .chosen = WEAPON_PISTOL};
}
