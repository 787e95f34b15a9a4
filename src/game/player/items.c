#include "game/player/items.h"

#include "base/memory.h"
#include "game/enemy/boss.h"
#include "game/player/scoring.h"
#include "level/rules/rule_set.h"

#include <assert.h>

/* More than half a tile, so that nobody has to walk over the very middle of an item's tile. */
static const Fixed pickup_reach = FIXED_RATIO(7, 10);

/* Health, ammo, oil and weapons are supplies. Treasure, keys and lenses are not. */
static bool is_supply(const ItemDef *def)
{
    return !def->is_treasure && !def->gives_lens && def->opens_lock == LOCK_NONE;
}

bool item_is_useful(const Game *game, const Player *player, ItemKind kind)
{
    const ItemDef *def = &game->rules->items[kind];
    const Inventory *inventory = &player->inventory;
    const bool needs_health = inventory->health <= def->max_useful_health;
    const bool needs_ammo = def->ammo > 0 && inventory->ammo < game->rules->max_ammo;
    const bool needs_oil = def->oil > 0 && inventory->oil < game->rules->max_oil;

    return !is_supply(def) || needs_health || needs_ammo || needs_oil ||
           inventory_lacks_weapon_of(inventory, def);
}

static bool was_dropped(const Game *game, const Item *item)
{
    return item - game->items >= game->world.level->item_spawn_count;
}

/*
 * Supplies come back in a shared game, or the first one through would leave the rest nothing; and
 * in a boss's arena, where the fight is long.
 */
static int respawn_ticks_for(const Game *game, const Item *item)
{
    if (was_dropped(game, item) || !is_supply(&game->rules->items[item->kind]))
        return 0;
    if (boss_find_awake(game) != NULL && boss_has_arena(game))
        return game->rules->arena_respawn_ticks;
    return game_mode(game)->respawn_ticks;
}

/* The others on offer beside it go. Friends share the one that is taken. */
static void take_lens(Game *game, Player *player, const Item *taken)
{
    static const Fixed offer_radius = 7 * FIXED_ONE;

    for (int i = 0; i < game->item_count; i++) {
        Item *item = &game->items[i];

        item->taken |=
            game->rules->items[item->kind].gives_lens &&
            vec_is_within(coord_centre(item->coord), coord_centre(taken->coord), offer_radius);
    }
    player->inventory.lenses |= 1U << taken->lens;
    game_emit(game, GAME_EVENT_LENS, player->position, (int)taken->lens);
}

static void take(Game *game, Player *player, Item *item)
{
    const ItemDef *def = &game->rules->items[item->kind];
    Inventory *inventory = &player->inventory;

    item->taken = true;
    item->respawn_ticks = respawn_ticks_for(game, item);
    if (def->gives_lens)
        take_lens(game, player, item);
    else
        game_emit(game, GAME_EVENT_PICKUP, player->position, (int)item->kind);
    inventory->oil = int_min(inventory->oil + def->oil, game->rules->max_oil);
    inventory->health = int_min(inventory->health + def->health, MAX_HEALTH);
    inventory->ammo = int_min(inventory->ammo + def->ammo, game->rules->max_ammo);
    if (inventory_lacks_weapon_of(inventory, def))
        inventory_add_weapon(inventory, game->rules, def->weapon);
    player->keys |= item_keys(game->rules, item->kind);
    if (def->is_treasure && !was_dropped(game, item))
        game->stats.treasure++;
    scoring_add_points(game, player, def->points);
    scoring_add_lives(game, player, def->lives);
}

/* Gives an item a lens that is not among `used`. With none left, the item is gone. */
static void draw_lens(Game *game, Item *item, unsigned *used)
{
    LensKind unused[LENS_COUNT];
    int count = 0;

    for (LensKind lens = 0; lens < LENS_COUNT; lens++) {
        if ((*used >> lens & 1) == 0 && game->rules->lenses[lens].is_offered)
            unused[count++] = lens;
    }
    item->taken = count == 0;
    if (count > 0) {
        item->lens = unused[rng_below(&game->rng, count)];
        *used |= 1U << item->lens;
    }
}

void items_init(Game *game, unsigned owned_lenses)
{
    const Level *level = game->world.level;

    game->items = NEW(Item, level->item_spawn_count + level->enemy_spawn_count);
    game->item_count = level->item_spawn_count;
    for (int i = 0; i < game->item_count; i++) {
        Item *item = &game->items[i];

        *item = (Item){.coord = level->item_spawns[i].coord, .kind = level->item_spawns[i].kind};
        if (game->rules->items[item->kind].gives_lens)
            draw_lens(game, item, &owned_lenses);
    }
}

void items_tick(Game *game)
{
    for (int i = 0; i < game->item_count; i++) {
        Item *item = &game->items[i];

        if (item->respawn_ticks == 0)
            continue;
        item->respawn_ticks--;
        if (item->respawn_ticks == 0)
            item->taken = false;
    }
}

bool items_has_signal(const Game *game, const Item *item)
{
    return level_has_mechanism(game->world.level, item->coord, MECHANISM_ITEM) &&
           level_mechanism(game->world.level, item->coord)->spawn == item - game->items &&
           !world_mechanism(&game->world, item->coord)->has_sent;
}

void items_collect(Game *game, Player *player)
{
    for (int i = 0; i < game->item_count; i++) {
        Item *item = &game->items[i];

        if (!item->taken &&
            vec_chebyshev_distance(player->position, coord_centre(item->coord)) < pickup_reach &&
            world_is_in_reach(&game->world, player->position, coord_centre(item->coord)) &&
            (item_is_useful(game, player, item->kind) || items_has_signal(game, item)))
            take(game, player, item);
    }
}

void items_drop(Game *game, const Enemy *enemy, const Player *killer)
{
    ItemKind kind = 0;

    if (!enemy_spawn_drops(&game->world.level->enemy_spawns[enemy->spawn], enemy_def(game, enemy),
                           &kind))
        return;
    assert(game->item_count <
           game->world.level->item_spawn_count + game->world.level->enemy_spawn_count);

    const ItemDef *drop = &game->rules->items[kind];
    const bool is_spare_weapon =
        drop->gives_weapon && inventory_has_weapon(&killer->inventory, drop->weapon);
    game->items[game->item_count++] =
        (Item){.coord = coord_of(enemy->position),
               .kind = is_spare_weapon ? SPARE_WEAPON_SUBSTITUTE : kind};
}
