#include "level/rules/item_defs.h"

#include <assert.h>

/* Values for max_useful_health. */
enum { WHEN_HURT = MAX_HEALTH - 1, WHEN_DYING = 10 };

const ItemDef item_defs[] = {
    [ITEM_DREGS] = {.name = "dregs",
                    .title = "Dregs",
                    .art_name = "item-dregs",
                    .health = 1,
                    .max_useful_health = WHEN_DYING},
    [ITEM_CRUST] = {.name = "crust",
                    .title = "A crust",
                    .art_name = "item-crust",
                    .health = 4,
                    .max_useful_health = WHEN_HURT},
    [ITEM_STEW] = {.name = "stew",
                   .title = "Stew",
                   .art_name = "item-stew",
                   .health = 10,
                   .max_useful_health = WHEN_HURT},
    [ITEM_TONIC] = {.name = "tonic",
                    .title = "A tonic",
                    .art_name = "item-tonic",
                    .health = 25,
                    .max_useful_health = WHEN_HURT},
    [ITEM_POUCH] = {.name = "pouch",
                    .title = "A pouch of shot",
                    .art_name = "item-pouch",
                    .ammo = 4},
    [ITEM_POWDER] = {.name = "powder",
                     .title = "Powder and shot",
                     .art_name = "item-powder",
                     .ammo = 8},
    [ITEM_REPEATER] = {.name = "repeater",
                       .title = "The repeater",
                       .art_name = "item-repeater",
                       .ammo = 6,
                       .gives_weapon = true,
                       .weapon = WEAPON_REPEATER},
    [ITEM_ORGAN] = {.name = "organ",
                    .title = "The organ gun",
                    .art_name = "item-organ",
                    .ammo = 6,
                    .gives_weapon = true,
                    .weapon = WEAPON_ORGAN},
    [ITEM_GOLD_KEY] = {.name = "key-gold",
                       .title = "The gold key",
                       .art_name = "key-gold",
                       .opens_lock = LOCK_GOLD},
    [ITEM_SILVER_KEY] = {.name = "key-silver",
                         .title = "The silver key",
                         .art_name = "key-silver",
                         .opens_lock = LOCK_SILVER},
    [ITEM_COINS] = {.name = "coins",
                    .title = "Coins",
                    .art_name = "item-coins",
                    .points = 100,
                    .is_treasure = true},
    [ITEM_CHALICE] = {.name = "chalice",
                      .title = "A chalice",
                      .art_name = "item-chalice",
                      .points = 500,
                      .is_treasure = true},
    [ITEM_COFFER] = {.name = "coffer",
                     .title = "A coffer",
                     .art_name = "item-coffer",
                     .points = 1000,
                     .is_treasure = true},
    [ITEM_CROWN] = {.name = "crown",
                    .title = "A crown",
                    .art_name = "item-crown",
                    .points = 5000,
                    .is_treasure = true},
    [ITEM_FLAME] = {.name = "flame",
                    .title = "A living flame",
                    .art_name = "item-flame",
                    .health = MAX_HEALTH,
                    .ammo = 25,
                    .lives = 1,
                    .is_treasure = true},
    [ITEM_OIL] = {.name = "oil",
                  .title = "Oil, for two lamps or flares",
                  .art_name = "item-oil",
                  .oil = 2},
    [ITEM_LENS] = {.name = "lens", .title = "A lens", .art_name = "item-lens", .gives_lens = true},
};
static_assert(COUNT_OF(item_defs) == ITEM_COUNT, "every ItemKind needs a row");

const char *const *item_names(void)
{
    static const char *names[ITEM_COUNT + 1];

    for (int kind = 0; kind < ITEM_COUNT; kind++)
        names[kind] = item_defs[kind].name;
    return names;
}
