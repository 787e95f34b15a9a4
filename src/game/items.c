#include "game/items.h"

#include "game/scoring.h"
#include "game/rules.h"
#include "game/weapons.h"

/* More than half a cell, so that nobody has to tread on the very spot. */
static const Fixed reach = FIXED_RATIO(7, 10);

bool loot_is_of_use(const Player *player, ItemKind kind)
{
    const Gift *gift = &gifts[kind];
    const Kit *kit = &player->kit;

    return item_is_treasure(kind) || item_keys(kind) != 0 || !kit_has(kit, gift->weapon) ||
           kit->health <= gift->most_health || (gift->ammo > 0 && kit->ammo < MOST_AMMO);
}

/* Supplies come back in a shared game, or the first one through would leave the rest nothing. */
static int ticks_to_return(const Game *game, const Loot *loot)
{
    static const int seconds[GAME_MODE_COUNT] = {
        [GAME_COOP] = LOOT_MOST_SECONDS, [GAME_DEATHMATCH] = 12};
    const bool was_dropped = loot - game->loot >= game->world.level->pickup_count;

    if (was_dropped || item_is_treasure(loot->kind) || item_keys(loot->kind) != 0)
        return 0;
    return seconds[game->mode] * GAME_TICKS_PER_SECOND;
}

static void take(Game *game, Player *player, Loot *loot)
{
    const Gift *gift = &gifts[loot->kind];
    Kit *kit = &player->kit;

    loot->taken = true;
    loot->returns_in = ticks_to_return(game, loot);
    game_emit(game, ON_PICKUP, player->position, (int)loot->kind);
    kit->health = int_min(kit->health + gift->health, MOST_HEALTH);
    kit->ammo = int_min(kit->ammo + gift->ammo, MOST_AMMO);
    if (!kit_has(kit, gift->weapon) && gift->weapon > kit->chosen)
        kit->chosen = gift->weapon;
    kit->weapons |= 1U << gift->weapon;
    player->keys |= item_keys(loot->kind);
    game->deeds.treasure += item_is_treasure(loot->kind);
    points_add(game, player, gift->points);
    points_add_lives(game, player, gift->lives);
}

void loot_collect(Game *game, Player *player)
{
    for (int i = 0; i < game->loot_count; i++) {
        Loot *loot = &game->loot[i];

        if (!loot->taken && vec_gap(player->position, spot_centre(loot->spot)) < reach &&
            loot_is_of_use(player, loot->kind))
            take(game, player, loot);
    }
}

void loot_drop(Game *game, const Enemy *enemy, const Player *killer)
{
    const ItemKind kind = breeds[enemy->kind].drop;

    if (kind == NO_DROP)
        return;

    const WeaponKind weapon = gifts[kind].weapon;
    const bool needless = weapon != WEAPON_POLE && kit_has(&killer->kit, weapon);
    game->loot[game->loot_count++] = (Loot){spot_of(enemy->position), needless ? ITEM_POUCH : kind};
}
