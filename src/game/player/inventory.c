#include "game/player/inventory.h"

#include "game/player/inventory_limits.h"

Inventory inventory_for_new_game(void)
{
    return (Inventory){.health = MAX_HEALTH,
                       .ammo = START_AMMO,
                       .oil = START_OIL,
                       .lives = START_LIVES,
                       .weapons = 1U << FALLBACK_WEAPON | 1U << STARTING_WEAPON,
                       .chosen = STARTING_WEAPON};
}

void inventory_restock(Inventory *inventory)
{
    inventory->health = MAX_HEALTH;
    inventory->ammo = int_max(inventory->ammo, START_AMMO);
    inventory->oil = int_max(inventory->oil, START_OIL);
}
