/*
 * The kinds of things that a level can hold, and how each is named and shown. How they behave is
 * in a RuleSet. Saves store these numbers, so add only at the end.
 */
#ifndef DIMHALL_LEVEL_KINDS_H
#define DIMHALL_LEVEL_KINDS_H

#include "base/rgb.h"

typedef enum {
    ENEMY_SENTRY,
    ENEMY_HOUND,
    ENEMY_WARDEN,
    ENEMY_WRAITH,
    ENEMY_STOKER,
    ENEMY_CASTELLAN,
    ENEMY_COUNT,

    /* A level's rules may add kinds of its own. The gap leaves room for more of ours. */
    FIRST_OWN_ENEMY = 16,
    ENEMY_KIND_LIMIT = 32,
} EnemyKind;

typedef enum {
    WEAPON_POLE,
    WEAPON_PISTOL,
    WEAPON_REPEATER,
    WEAPON_ORGAN,
    WEAPON_COUNT,
} WeaponKind;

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

typedef enum { LAMP_SMALL, LAMP_GREAT, LAMP_BRAZIER, LAMP_HANGING, LAMP_KIND_COUNT } LampKind;

/* Each changes one rule for the rest of a run. */
typedef enum {
    LENS_LONG_BEAM,
    LENS_STICKY_FLARES,
    LENS_HEALING_LAMPS,
    LENS_FREE_LAMPS,
    LENS_NIGHT_SIGHT,
    LENS_NO_FLASH,
    LENS_BURNING_LAMPS,
    LENS_FAST_RELOAD,
    LENS_SHIELDING_LAMPS,
    LENS_HEAVY_POLE,
    LENS_WIDE_SHOT,
    LENS_RAMMING_SHOT,
    LENS_PIERCING_SHOT,
    LENS_FIREPROOF,
    LENS_WILDFIRE,
    LENS_STEALTH,
    LENS_USEFUL_TREASURE,
    LENS_HEALING_POUCHES,
    LENS_LONG_FLARES,
    LENS_SLOW_AIM,
    LENS_STAGGER,
    LENS_COUNT,
} LensKind;

/* Of the one line in which a lens or a level says how it changes the rules. */
enum { RULE_CHANGES_CAPACITY = 256 };

typedef enum { GAME_SOLO, GAME_COOP, GAME_DEATHMATCH, GAME_MODE_COUNT } GameMode;

enum { MIN_SKILL = 1, DEFAULT_SKILL = 2, MAX_SKILL = 4 };

/* A shadow lock has no key: it is picked. */
typedef enum { LOCK_NONE, LOCK_GOLD, LOCK_SILVER, LOCK_SHADOW, LOCK_COUNT } LockKind;

/* Bit n stands for the key to LockKind n. */
typedef unsigned KeyRing;

/* True for a door with no lock, or one whose key is on the ring. */
static inline bool lock_opens_with(LockKind lock, KeyRing keys)
{
    return lock == LOCK_NONE || (keys >> lock & 1) != 0;
}

/* What an enemy does until it notices a player. */
typedef enum {
    STANCE_STAND,
    STANCE_PATROL,
    STANCE_AMBUSH,  /* it stands, and ignores noise */
    STANCE_SLEEP,   /* it notices only light and noise close by */
    STANCE_RESERVE, /* it is absent until its signal, or else the nearest great lamp, calls it */
    STANCE_COUNT,
} Stance;

/* What a floor does to whoever stands on it. */
typedef enum { HAZARD_NONE, HAZARD_WATER, HAZARD_LAVA, HAZARD_COUNT } Hazard;

/* How loud a step on a floor is. */
typedef enum { FOOTING_PLAIN, FOOTING_SOFT, FOOTING_LOUD, FOOTING_COUNT } Footing;

/* Saves store these numbers, so a new one goes last. */
typedef enum {
    MUSIC_KEEP,
    MUSIC_CRYPT,
    MUSIC_FORGE,
    MUSIC_BOSS,
    MUSIC_KENNELS,
    MUSIC_GALLERY,
    MUSIC_CISTERN,
    MUSIC_NAVE,
    MUSIC_DAWN,
    MUSIC_COUNT
} LevelMusic;

/* Which of the game's sounds an enemy makes when it notices a player. */
typedef enum { ALERT_SOUND_SHOUT, ALERT_SOUND_BARK, ALERT_SOUND_COUNT } AlertSound;

/* Which of the game's sounds an attack makes. */
typedef enum {
    ATTACK_SOUND_UNSET, /* marks an incomplete row */
    ATTACK_SOUND_SWING,
    ATTACK_SOUND_SINGLE_SHOT,
    ATTACK_SOUND_RAPID_SHOT,
    ATTACK_SOUND_VOLLEY,
    ATTACK_SOUND_COUNT,
} AttackSound;

/*
 * In these rows, `name` is how maps and rule sets write a kind, and `title` how players see it.
 * `art_name` is that of its image in maps/art, to which actor_art.c adds a suffix for each pose.
 */
typedef struct {
    const char *name, *title, *art_name;
    AlertSound alert_sound;
    int pitch_percent; /* of all its sounds; 100 plays them as they were made */
    int eye_percent;   /* how far down its image the eyes are */
} EnemyInfo;

typedef struct {
    const char *name, *title, *art_name; /* the status bar has 9 columns for the title */
    AttackSound sound;
} WeaponInfo;

typedef struct {
    const char *name, *title, *art_name;
} ItemInfo;

typedef struct {
    const char *name, *art_name;
    Rgb colour; /* unless the map gives another */
    bool hangs; /* it burns from the start, overhead, and blocks nobody */
} LampInfo;

typedef struct {
    const char *name, *title, *effect; /* the last two fit a line of 76 columns together */
} LensInfo;

typedef struct {
    const char *name;
    const char *title; /* follows "Start " in the menu */
    const char *maps;  /* the directory of the game's own that it is played in; NULL for the keep */
} ModeInfo;

/* Each by its kind. */
extern const EnemyInfo enemy_info[];
extern const WeaponInfo weapon_info[];
extern const ItemInfo item_info[];
extern const LampInfo lamp_info[];
extern const LensInfo lens_info[];
extern const ModeInfo mode_info[];

/* Each list is static, is in the order of its kinds, and ends with NULL. */
const char *const *enemy_names(void);
const char *const *weapon_names(void);
const char *const *item_names(void);
const char *const *lamp_names(void);
const char *const *lens_names(void);
const char *const *mode_names(void);
extern const char *const skill_names[]; /* from MIN_SKILL */
extern const char *const lock_names[];
extern const char *const stance_names[];
extern const char *const hazard_names[];
extern const char *const footing_names[];
extern const char *const music_names[];

#endif
