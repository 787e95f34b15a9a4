/* The kinds of item, each as one row of data. */
#ifndef DIMHALL_LEVEL_RULES_ITEM_DEFS_H
#define DIMHALL_LEVEL_RULES_ITEM_DEFS_H

#include "level/rules/locks.h"
#include "level/rules/weapon_defs.h"

/* Saves store these numbers, so add only at the end. */
typedef enum {
    ITEM_DREGS,
    ITEM_CRUST,
    ITEM_STEW,
    ITEM_TONIC,
    ITEM_POUCH,
    ITEM_POWDER,
    ITEM_REPEATER,
    ITEM_ORGAN,
    ITEM_GOLD_KEY,
    ITEM_SILVER_KEY,
    ITEM_COINS,
    ITEM_CHALICE,
    ITEM_COFFER,
    ITEM_CROWN,
    ITEM_FLAME,
    ITEM_OIL,
    ITEM_LENS,
    ITEM_COUNT,
} ItemKind;

/* What an enemy drops in place of a weapon that its killer already has. */
#define SPARE_WEAPON_SUBSTITUTE ITEM_POUCH

/* A player's health when unhurt, and the most that items can raise it to. */
enum { MAX_HEALTH = 100 };

/* An item is left lying unless it is treasure, a key or a lens, or what it gives is needed. */
typedef struct {
    const char *name;                     /* as maps write it */
    const char *title;                    /* shown when it is picked up */
    const char *art_name;                 /* of its image in maps/art */
    int health, ammo, oil, points, lives; /* added to the player's */
    int max_useful_health;                /* a player with more health does not take it to heal */
    WeaponKind weapon;                    /* set only with gives_weapon */
    LockKind opens_lock;                  /* LOCK_NONE unless it is a key */
    bool gives_weapon;
    bool gives_lens;  /* which one is drawn by lot when the level begins */
    bool is_treasure; /* it counts towards the floor's total, and never respawns */
} ItemDef;

/* By ItemKind. */
extern const ItemDef item_defs[];

/* Every row's name, in the order of ItemKind, then NULL. The list is static. */
const char *const *item_names(void);

static inline bool item_is_treasure(ItemKind kind)
{
    return item_defs[kind].is_treasure;
}

/* Empty unless the item is a key. */
static inline KeyRing item_keys(ItemKind kind)
{
    const LockKind lock = item_defs[kind].opens_lock;

    return lock == LOCK_NONE ? 0 : 1U << lock;
}

#endif
