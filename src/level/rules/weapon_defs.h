/* The kinds of weapon, each as one row of data. */
#ifndef DIMHALL_LEVEL_RULES_WEAPON_DEFS_H
#define DIMHALL_LEVEL_RULES_WEAPON_DEFS_H

#include "base/fixed_point.h"

/* Saves store these numbers, so add only at the end. */
typedef enum {
    WEAPON_POLE,
    WEAPON_PISTOL,
    WEAPON_REPEATER,
    WEAPON_ORGAN,
    WEAPON_COUNT,
} WeaponKind;

/* In hand when a new game begins. */
#define STARTING_WEAPON WEAPON_PISTOL

/* Always owned, and in hand whenever there is no ammo. */
#define FALLBACK_WEAPON WEAPON_POLE

/* In tiles. */
#define MAX_WEAPON_REACH (32 * FIXED_ONE)

enum { ROUND_TICKS = 4 };

/* Which of the game's sounds an attack makes. */
typedef enum {
    ATTACK_SOUND_UNSET, /* marks an incomplete row */
    ATTACK_SOUND_SWING,
    ATTACK_SOUND_SINGLE_SHOT,
    ATTACK_SOUND_RAPID_SHOT,
    ATTACK_SOUND_VOLLEY,
    ATTACK_SOUND_COUNT,
} AttackSound;

typedef struct {
    const char *title;    /* for the status bar, which has room for 9 columns */
    const char *art_name; /* of its image in maps/art; actor_art.c adds a suffix for each pose */
    AttackSound sound;
    int rank;           /* a weapon that is found is taken in hand if it outranks the chosen one */
    int cooldown_ticks; /* from one attack to the next; at least 2 */
    Fixed reach;        /* in tiles by vec_chebyshev_distance, up to MAX_WEAPON_REACH */
    Fixed spread;       /* the tangent of half the cone in which it finds a target */
    int damage;         /* of each round */
    int armour_percent; /* of that damage, which an armoured enemy takes */
    int rounds;         /* in one attack, ROUND_TICKS apart */
    int ammo;           /* used by an attack; the last one makes do with less */
    int push_tiles;     /* by which it throws its targets back */
    bool is_gun;        /* it flashes, is heard, and leaves a spark on a miss */
    bool hits_whole_cone;
    bool kills_unaware;
    bool breaks_shields;
} WeaponDef;

/* By WeaponKind. */
extern const WeaponDef weapon_defs[];

#endif
