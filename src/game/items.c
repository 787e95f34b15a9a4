#include "game/items.h"

#include "game/inventory_limits.h"
#include "game/scoring.h"

#include <assert.h>

/* More than half a tile, so that nobody has to walk over the very middle of an item's tile. */
static const Fixed pickup_reach = FIXED_RATIO(7, 10);

/* Health, ammo and weapons are supplies. Treasure and keys are not. */
static bool is_supply(const ItemDef *def)
{
    return !def->is_treasure && def->opens_lock == LOCK_NONE;
}

bool item_is_useful(const Player *player, ItemKind kind)
{
    const ItemDef *def = &item_defs[kind];
    const Inventory *inventory = &player->inventory;
    const bool needs_health = inventory->health <= def->max_useful_health;
    const bool needs_ammo = def->ammo > 0 && inventory->ammo < MAX_AMMO;

    return !is_supply(def) || needs_health || needs_ammo ||
           inventory_lacks_weapon_of(inventory, def);
}

/* Supplies come back in a shared game, or the first one through would leave the rest nothing. */
static int respawn_ticks_for(const Game *game, const Item *item)
{
    static const int seconds[GAME_MODE_COUNT] = {
        [GAME_COOP] = ITEM_MAX_RESPAWN_SECONDS, [GAME_DEATHMATCH] = 12};
    const bool was_dropped = item - game->items >= game->world.level->item_spawn_count;

    if (was_dropped || !is_supply(&item_defs[item->kind]))
        return 0;
    return seconds[game->mode] * GAME_TICKS_PER_SECOND;
}

static void add_weapon(Inventory *inventory, WeaponKind weapon)
{
    inventory->weapons |= 1U << weapon;
    if (weapon_defs[weapon].rank > weapon_defs[inventory->chosen].rank)
        inventory->chosen = weapon;
}

static void take(Game *game, Player *player, Item *item)
{
    const ItemDef *def = &item_defs[item->kind];
    Inventory *inventory = &player->inventory;

    item->taken = true;
    item->respawn_ticks = respawn_ticks_for(game, item);
    game_emit(game, GAME_EVENT_PICKUP, player->position, (int)item->kind);
    inventory->health = int_min(inventory->health + def->health, MAX_HEALTH);
    inventory->ammo = int_min(inventory->ammo + def->ammo, MAX_AMMO);
    if (inventory_lacks_weapon_of(inventory, def))
        add_weapon(inventory, def->weapon);
    player->keys |= item_keys(item->kind);
    if (def->is_treasure)
        game->stats.treasure++;
    scoring_add_points(game, player, def->points);
    scoring_add_lives(game, player, def->lives);
}

void items_collect(Game *game, Player *player)
{
    for (int i = 0; i < game->item_count; i++) {
        Item *item = &game->items[i];

        if (!item->taken &&
            vec_chebyshev_distance(player->position, coord_centre(item->coord)) < pickup_reach &&
            item_is_useful(player, item->kind))
            take(game, player, item);
    }
}

void items_drop(Game *game, const Enemy *enemy, const Player *killer)
{
    const EnemyDef *def = &enemy_defs[enemy->kind];

    if (!def->drops_item)
        return;
    assert(game->item_count <
           game->world.level->item_spawn_count + game->world.level->enemy_spawn_count);

    const ItemDef *drop = &item_defs[def->drop];
    const bool is_spare_weapon =
        drop->gives_weapon && inventory_has_weapon(&killer->inventory, drop->weapon);
    game->items[game->item_count++] =
        (Item){.coord = coord_of(enemy->position),
               .kind = is_spare_weapon ? SPARE_WEAPON_SUBSTITUTE : def->drop};
}
