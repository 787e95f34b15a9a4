#include "game/player/inventory.h"

#include "level/rules/rule_set.h"

Inventory inventory_for_new_game(const RuleSet *rules)
{
    return (Inventory){.health = MAX_HEALTH,
                       .ammo = rules->start_ammo,
                       .oil = rules->start_oil,
                       .lives = rules->start_lives,
                       .weapons = 1U << FALLBACK_WEAPON | 1U << rules->start_weapon |
                                  rules->start_spare_weapons,
                       .chosen = rules->start_weapon};
}

void inventory_restock(Inventory *inventory, const RuleSet *rules)
{
    inventory->health = MAX_HEALTH;
    inventory->ammo = int_max(inventory->ammo, rules->start_ammo);
    inventory->oil = int_max(inventory->oil, rules->start_oil);
}

void inventory_add_weapon(Inventory *inventory, const RuleSet *rules, WeaponKind weapon)
{
    inventory->weapons |= 1U << weapon;
    if (rules->weapons[weapon].rank > rules->weapons[inventory->chosen].rank)
        inventory->chosen = weapon;
}
