/* The kinds of enemy, each as one row of data. */
#ifndef DIMHALL_LEVEL_DEFS_ENEMY_DEFS_H
#define DIMHALL_LEVEL_DEFS_ENEMY_DEFS_H

#include "level/defs/item_defs.h"
#include "level/defs/skill_defs.h"

/* Saves store these numbers, so add only at the end. */
typedef enum {
    ENEMY_SENTRY,
    ENEMY_HOUND,
    ENEMY_WARDEN,
    ENEMY_WRAITH,
    ENEMY_STOKER,
    ENEMY_CASTELLAN,
    ENEMY_COUNT,
} EnemyKind;

typedef enum {
    ATTACK_STYLE_UNSET, /* marks an incomplete row */
    ATTACK_STYLE_BITE,
    ATTACK_STYLE_BULLETS,
    ATTACK_STYLE_FIREBALLS,
    ATTACK_STYLE_BULLETS_OR_FIREBALLS, /* chosen at random for each attack */
} AttackStyle;

/* Which of the game's sounds an enemy makes when it notices a player. */
typedef enum { ALERT_SOUND_SHOUT, ALERT_SOUND_BARK, ALERT_SOUND_COUNT } AlertSound;

typedef struct {
    const char *name;     /* as maps write it */
    const char *title;    /* shown beside a boss's health */
    const char *art_name; /* of its image in maps/art; actor_art.c adds a suffix for each pose */
    AlertSound alert_sound;
    int pitch_percent; /* of all its sounds; 100 plays them as they were made */

    int health[MAX_SKILL]; /* at each skill, easiest first */
    int points;            /* for killing it */
    ItemKind drop;         /* set only with drops_item; never treasure */

    Fixed patrol_speed, chase_speed; /* tiles per second */
    int max_reaction_ticks;          /* from noticing a player to giving chase; at least 1 */
    int standoff_tiles;              /* nearer than this to a player in sight, it stops closing */

    AttackStyle attack_style;
    int wind_up_ticks; /* before the first shot of an attack */
    int shots_per_attack;
    int ticks_per_shot;

    bool drops_item;
    bool opens_doors; /* those without a lock */
    bool weaves;      /* it zigzags towards a player in sight, and circles at its standoff */
    bool is_marksman; /* its bullets do as well as from a third nearer */
    bool flinches;    /* a wound interrupts whatever it is doing */
    bool is_boss;     /* the HUD shows its health, the bot leaves it until last, and a level with
                         ends_with_boss is won when every boss is dead */
} EnemyDef;

/* By EnemyKind. */
extern const EnemyDef enemy_defs[];

/* Every row's name, in the order of EnemyKind, then NULL. The list is static. */
const char *const *enemy_names(void);

/* The health that an enemy begins with. `skill` is from MIN_SKILL to MAX_SKILL. */
int enemy_full_health(EnemyKind kind, int skill);

#endif
