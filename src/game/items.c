#include "game/items.h"

#include "game/rules.h"
#include "game/scoring.h"

/* More than half a cell, so that nobody has to tread on the very spot. */
static const Fixed reach = FIXED_RATIO(7, 10);

bool item_is_useful(const Player *player, ItemKind kind)
{
    const ItemDef *def = &item_defs[kind];
    const Inventory *inventory = &player->inventory;

    return item_is_treasure(kind) || item_keys(kind) != 0 ||
           !inventory_has_weapon(inventory, def->weapon) || inventory->health <= def->max_health ||
           (def->ammo > 0 && inventory->ammo < MAX_AMMO);
}

/* Supplies come back in a shared game, or the first one through would leave the rest nothing. */
static int ticks_to_return(const Game *game, const Item *items)
{
    static const int seconds[GAME_MODE_COUNT] = {
        [GAME_COOP] = ITEM_MAX_RESPAWN_SECONDS, [GAME_DEATHMATCH] = 12};
    const bool was_dropped = items - game->items >= game->world.level->item_spawn_count;

    if (was_dropped || item_is_treasure(items->kind) || item_keys(items->kind) != 0)
        return 0;
    return seconds[game->mode] * GAME_TICKS_PER_SECOND;
}

static void take(Game *game, Player *player, Item *items)
{
    const ItemDef *def = &item_defs[items->kind];
    Inventory *inventory = &player->inventory;

    items->taken = true;
    items->respawn_ticks = ticks_to_return(game, items);
    game_emit(game, GAME_EVENT_PICKUP, player->position, (int)items->kind);
    inventory->health = int_min(inventory->health + def->health, MAX_HEALTH);
    inventory->ammo = int_min(inventory->ammo + def->ammo, MAX_AMMO);
    if (!inventory_has_weapon(inventory, def->weapon) && def->weapon > inventory->chosen)
        inventory->chosen = def->weapon;
    inventory->weapons |= 1U << def->weapon;
    player->keys |= item_keys(items->kind);
    game->stats.treasure += item_is_treasure(items->kind);
    scoring_add_points(game, player, def->points);
    scoring_add_lives(game, player, def->lives);
}

void items_collect(Game *game, Player *player)
{
    for (int i = 0; i < game->item_count; i++) {
        Item *items = &game->items[i];

        if (!items->taken && vec_gap(player->position, coord_centre(items->coord)) < reach &&
            item_is_useful(player, items->kind))
            take(game, player, items);
    }
}

void items_drop(Game *game, const Enemy *enemy, const Player *killer)
{
    const ItemKind kind = enemy_defs[enemy->kind].drop;

    if (kind == NO_DROP)
        return;

    const WeaponKind weapon = item_defs[kind].weapon;
    const bool needless = weapon != WEAPON_POLE && inventory_has_weapon(&killer->inventory, weapon);
    game->items[game->item_count++] =
        (Item){coord_of(enemy->position), needless ? ITEM_POUCH : kind};
}
