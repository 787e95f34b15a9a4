/* The kinds of enemy, each as one row of data. */
#ifndef DIMHALL_LEVEL_RULES_ENEMY_DEFS_H
#define DIMHALL_LEVEL_RULES_ENEMY_DEFS_H

#include "level/rules/item_defs.h"
#include "level/rules/skill_defs.h"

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

/* Saves store these numbers, so add only at the end. */
typedef enum {
    ATTACK_BULLETS, /* along the line that was aimed when the wind-up began */
    ATTACK_FIREBALLS,
    ATTACK_BITE,
    ATTACK_CHARGE,
    ATTACK_SNUFF, /* on a lamp */
    ATTACK_COUNT,
} AttackKind;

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

    AttackKind attack;
    int attack_tiles;  /* it attacks a player who is nearer than this; not used for a bite */
    int wind_up_ticks; /* before the first shot of an attack */
    int shots_per_attack;
    int ticks_per_shot;
    int rest_ticks; /* at least, from the end of one attack to the next wind-up */
    int damage;     /* of a bite or bullet, at the hardest skill */

    int eye_percent; /* how far down its image the eyes are */

    /* These habits show only on a level with darkness. */
    int smell_tiles;    /* if not 0, it notices a player this near, whatever the light */
    int shield_blows;   /* of the pole, which break the shield that it carries */
    Fixed light_reach;  /* in tiles, if it gives light */
    bool shuns_lamps;   /* it keeps out of the light of a lamp that a player lit */
    bool snuffs_lamps;  /* it goes for small lamps before players, and keeps out of lantern reach */
    bool needs_light;   /* it cannot be hit in the dark */
    bool mimics_statue; /* asleep in the dark, it is drawn as a prop is, and is not marked */
    bool bursts;        /* a moment after it dies */

    bool drops_item;
    bool opens_doors; /* those without a lock */
    bool weaves;      /* it zigzags towards a player in sight, and circles at its standoff */
    bool wakes_pack;  /* those of its kind nearby wake with it */
    bool has_armour;
    bool flinches; /* in the light, a heavy wound interrupts whatever it is doing */
    bool is_boss;  /* the HUD shows its health, the bot leaves it until last, boss.h applies, and a
                      level with ends_with_boss is won when every boss is dead */
} EnemyDef;

/* By EnemyKind. */
extern const EnemyDef enemy_defs[];

/* Every row's name, in the order of EnemyKind, then NULL. The list is static. */
const char *const *enemy_names(void);

/* The health that an enemy begins with. `skill` is from MIN_SKILL to MAX_SKILL. */
int enemy_full_health(EnemyKind kind, int skill);

#endif
