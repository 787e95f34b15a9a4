/* The kinds of things that a level can hold. Saves store these numbers, so add only at the end. */
#ifndef DIMHALL_LEVEL_KINDS_H
#define DIMHALL_LEVEL_KINDS_H

#include "base/common.h"

typedef enum {
    ENEMY_SENTRY,
    ENEMY_HOUND,
    ENEMY_WARDEN,
    ENEMY_WRAITH,
    ENEMY_STOKER,
    ENEMY_CASTELLAN, /* the boss, who carries the gold key */
    ENEMY_COUNT,
} EnemyKind;

/* One in ambush stands still and ignores noise. */
typedef enum { STANCE_STAND, STANCE_PATROL, STANCE_AMBUSH, STANCE_COUNT } Stance;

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
    ITEM_COUNT,
} ItemKind;

typedef enum { WEAPON_POLE, WEAPON_PISTOL, WEAPON_REPEATER, WEAPON_ORGAN, WEAPON_COUNT } WeaponKind;

typedef enum { LOCK_NONE, LOCK_GOLD, LOCK_SILVER, LOCK_SHADOW, LOCK_COUNT } LockKind;

/* Bit n stands for the key to lock n. */
typedef unsigned KeyRing;

typedef enum { MUSIC_KEEP, MUSIC_CRYPT, MUSIC_FORGE, MUSIC_BOSS, MUSIC_COUNT } LevelMusic;

enum { SKILL_MIN = 1, SKILL_DEFAULT = 2, SKILL_MAX = 4 };

/* As maps name them, each in the order of its enum, then NULL. */
extern const char *const enemy_names[],
    *const stance_names[], *const item_names[], *const weapon_names[], *const lock_names[],
                                                                           *const music_names[];

bool item_is_treasure(ItemKind kind);

/* Empty unless the item is a key. */
KeyRing item_keys(ItemKind kind);

/* True for a door with no lock, or one whose key is on the ring. */
bool lock_yields_to(LockKind lock, KeyRing keys);

#endif
