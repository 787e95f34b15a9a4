/* What a player carries from one floor to the next. */
#ifndef DIMHALL_GAME_PLAYER_INVENTORY_H
#define DIMHALL_GAME_PLAYER_INVENTORY_H

#include "level/rules/rule_set.h"

typedef struct {
    int health, ammo, oil, lives, score;
    unsigned lenses;   /* bit n stands for LensKind n */
    unsigned weapons;  /* bit n stands for WeaponKind n */
    WeaponKind chosen; /* the weapon in hand while there is ammo */
} Inventory;

/* What a player has at the start of a new game. */
Inventory inventory_for_new_game(const RuleSet *rules);

/* Heals fully, and makes up ammo and oil to what a new game has. */
void inventory_restock(Inventory *inventory, const RuleSet *rules);

/* It is taken in hand if it outranks the chosen one. */
void inventory_add_weapon(Inventory *inventory, const RuleSet *rules, WeaponKind weapon);

static inline bool inventory_has_weapon(const Inventory *inventory, WeaponKind weapon)
{
    return (inventory->weapons >> weapon & 1) != 0;
}

/* True if the item gives a weapon that the inventory lacks. */
static inline bool inventory_lacks_weapon_of(const Inventory *inventory, const ItemDef *item)
{
    return item->gives_weapon && !inventory_has_weapon(inventory, item->weapon);
}

#endif
