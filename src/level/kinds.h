/* The kinds of things that a level can hold. Saves store these numbers, so add only at the end. */
#ifndef DIMHALL_LEVEL_KINDS_H
#define DIMHALL_LEVEL_KINDS_H

#include "level/rules/enemy_defs.h"
#include "level/rules/item_defs.h"
#include "level/rules/lamp_defs.h"
#include "level/rules/lens_defs.h"
#include "level/rules/locks.h"
#include "level/rules/skill_defs.h"
#include "level/rules/weapon_defs.h"

/* What an enemy does until it notices a player. */
typedef enum {
    STANCE_STAND,
    STANCE_PATROL,
    STANCE_AMBUSH,  /* it stands, and ignores noise */
    STANCE_SLEEP,   /* it notices only light and noise close by */
    STANCE_RESERVE, /* it is absent until the nearest great lamp is lit */
    STANCE_COUNT,
} Stance;

/* What a floor does to whoever stands on it. */
typedef enum { HAZARD_NONE, HAZARD_WATER, HAZARD_LAVA, HAZARD_COUNT } Hazard;

typedef enum { MUSIC_KEEP, MUSIC_CRYPT, MUSIC_FORGE, MUSIC_BOSS, MUSIC_COUNT } LevelMusic;

/* As maps name them, in the order of Stance, then NULL. */
extern const char *const stance_names[];

/* As maps name them, in the order of Hazard, then NULL. */
extern const char *const hazard_names[];

/* As maps name them, in the order of LevelMusic, then NULL. */
extern const char *const music_names[];

#endif
