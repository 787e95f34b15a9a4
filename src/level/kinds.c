#include "level/kinds.h"

const char *const enemy_names[] = {"sentry", "hound",     "warden", "wraith",
                                   "stoker", "castellan", NULL};
const char *const stance_names[] = {"stand", "patrol", "ambush", NULL};
const char *const item_names[] = {"dregs",    "crust", "stew",     "tonic",      "pouch", "powder",
                                  "repeater", "organ", "key-gold", "key-silver", "coins", "chalice",
                                  "coffer",   "crown", "flame",    NULL};
const char *const weapon_names[] = {"pole", "pistol", "repeater", "organ", NULL};
const char *const lock_names[] = {"none", "gold", "silver", "shadow", NULL};
const char *const music_names[] = {"keep", "crypt", "forge", "boss", NULL};

bool item_is_treasure(ItemKind kind)
{
    return kind >= ITEM_COINS && kind <= ITEM_FLAME;
}

KeyRing item_keys(ItemKind kind)
{
    static const KeyRing keys[ITEM_COUNT] = {
        [ITEM_GOLD_KEY] = 1U << LOCK_GOLD, [ITEM_SILVER_KEY] = 1U << LOCK_SILVER};

    return keys[kind];
}

bool lock_yields_to(LockKind lock, KeyRing keys)
{
    return lock == LOCK_NONE || (keys >> lock & 1) != 0;
}
