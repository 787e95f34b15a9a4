#include "game/inventory.h"

#include "game/inventory_limits.h"

Inventory inventory_for_new_game(void)
{
    return (Inventory){.health = MAX_HEALTH,
                       .ammo = START_AMMO,
                       .lives = START_LIVES,
                       .weapons = 1U << FALLBACK_WEAPON | 1U << STARTING_WEAPON,
                       .chosen = STARTING_WEAPON};
}
