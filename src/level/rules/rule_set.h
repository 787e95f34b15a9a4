/*
 * A rule set: every number and habit that decides how a floor plays. Each member is set by the line
 * of its own name in a file under maps/rules, and is 0 in a set that is older than the member.
 *
 * A Fixed is in tiles, or for a speed in tiles per second. A tick is 20 ms.
 */
#ifndef DIMHALL_LEVEL_RULES_RULE_SET_H
#define DIMHALL_LEVEL_RULES_RULE_SET_H

#include "base/fixed_point.h"
#include "level/kinds.h"

/* No rule set goes past these, so saves and the status bar can rely on them. */
enum {
    MAX_HEALTH = 100, /* a player's, when unhurt */
    MAX_AMMO = 99,
    MAX_OIL = 9,
    MAX_LIVES = 9,
    MAX_SCORE = 999999999,
    MAX_ENEMY_HEALTH = 100000,
    MAX_TUMBLERS = 9,
    MAX_WEAPON_TILES = 32,
    MAX_LIGHT_TILES = 12,
    RULES_MAX_TICKS = 3000,
    ROUND_TICKS = 4, /* between the rounds of one attack */
};

/* Always owned, and in hand whenever there is no ammo. */
#define FALLBACK_WEAPON WEAPON_POLE

/* What an enemy drops in place of a weapon that its killer already has. */
#define SPARE_WEAPON_SUBSTITUTE ITEM_POUCH

/* Saves store these numbers, so add only at the end. */
typedef enum {
    ATTACK_BULLETS, /* along the line that was aimed when the wind-up began */
    ATTACK_FIREBALLS,
    ATTACK_BITE,
    ATTACK_CHARGE,
    ATTACK_SNUFF, /* on a lamp */
    ATTACK_COUNT,
} AttackKind;

typedef struct {
    int health[MAX_SKILL]; /* at each skill, easiest first */
    int points;            /* for killing it */
    ItemKind drop;         /* set only with drops_item; never a lens */

    Fixed eye_height; /* in tiles; where a ledge hides the rest of it, it can be shot there */
    Fixed patrol_speed, chase_speed;
    int max_reaction_ticks; /* from noticing a player to giving chase; at least 1 */
    int standoff_tiles;     /* nearer than this to a player in sight, it stops closing */

    AttackKind attack;
    int attack_tiles;  /* it attacks a player who is nearer than this; not used for a bite */
    int wind_up_ticks; /* before the first shot of an attack */
    int shots_per_attack;
    int ticks_per_shot;
    int rest_ticks; /* at least, from the end of one attack to the next wind-up */
    int damage;     /* of a bite or bullet, at the hardest skill */

    /* These habits show only on a level with darkness. */
    int smell_tiles;    /* if not 0, it notices a player this near, whatever the light */
    int shield_blows;   /* of the pole, which break the shield that it carries */
    Fixed light_reach;  /* in tiles, if it gives light */
    bool shuns_lamps;   /* it keeps out of the light of a lamp that a player lit */
    bool snuffs_lamps;  /* it goes for small lamps before players, and keeps out of lantern reach */
    bool needs_light;   /* it cannot be hit in the dark */
    bool mimics_statue; /* asleep in the dark, it is drawn as a prop is, and is not marked */
    bool bursts;        /* a moment after it dies */

    bool relights_lamps; /* unaware, it goes to light a lamp that a player has snuffed */

    bool shuns_fire;   /* it does not step into burning oil */
    bool catches_fire; /* burning oil kills it at once */
    bool shuns_lifts;  /* it does not step on to one that carries players */
    bool drops_item;
    bool opens_doors; /* those without a lock */
    bool weaves;      /* it zigzags towards a player in sight, and circles at its standoff */
    bool wakes_pack;  /* those of its kind nearby wake with it */
    bool has_armour;
    bool flinches; /* in the light, a heavy wound interrupts whatever it is doing */
    bool is_boss;  /* the HUD shows its health, the bot leaves it until last, boss.h applies, and a
                      level with ends_with_boss is won when every boss is dead */
} EnemyDef;

typedef struct {
    int rank;           /* a weapon that is found is taken in hand if it outranks the chosen one */
    int cooldown_ticks; /* from one attack to the next */
    Fixed reach;        /* by vec_chebyshev_distance */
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

/* An item is left lying unless it is treasure, a key or a lens, or what it gives is needed. */
typedef struct {
    int health, ammo, oil, points, lives; /* added to the player's */
    int max_useful_health;                /* a player with more health does not take it to heal */
    WeaponKind weapon;                    /* set only with gives_weapon */
    LockKind opens_lock;                  /* LOCK_NONE unless it is a key */
    bool gives_weapon;
    bool gives_lens;  /* which one is drawn by lot when the level begins */
    bool is_treasure; /* it counts towards the floor's total, and never respawns */
} ItemDef;

typedef struct {
    Fixed reach;          /* of its light, in tiles */
    Fixed lighting_range; /* in tiles; a broad lamp would fill the view from any nearer */
    int points;           /* for lighting it the first time; 0 if it is not counted in the tally */
    int smoke_ticks;      /* after being put out, until it can be lit again */
    bool needs_oil;
    bool needs_intent;   /* it is lit by use or by walking straight into it, and never in passing */
    bool can_be_snuffed; /* by use */
} LampDef;

typedef struct {
    int amount;  /* of healing or damage, or the percentage of a wait or a wound that it saves */
    Fixed reach; /* of a lantern that it lengthens */
    bool is_offered;
    char changes[RULE_CHANGES_CAPACITY]; /* to other rules, as for rule_reader_change; or "" */
} LensDef;

typedef struct {
    int damage_percent;    /* how much of the damage dealt to a player is taken */
    int rest_percent;      /* of the rest that an enemy takes between attacks */
    bool spares_last_life; /* so a game that has lives is never over */
} SkillDef;

typedef struct {
    int extra_ammo;      /* over that of a new game */
    int respawn_ticks;   /* until a supply that was taken comes back, or 0 for never */
    int fallen_ticks;    /* for which a player waits to be revived by a friend, or 0 */
    int lamp_hold_ticks; /* after which another player can take a lit lamp over, or 0 for never */
    int frags_to_win, round_seconds; /* either ends a round, unless it is 0 */
    int min_players;                 /* up to which a room is filled with bots */
    bool is_shared;       /* it is played in a room, where the dead come back and have no lives */
    bool players_fight;   /* there are no enemies, and players have every key and begin far apart */
    bool has_exits;       /* great lamps open them, and leaving earns the bonus */
    bool keeps_inventory; /* through a death and to the next floor; and lenses are shared */
} ModeDef;

enum { MAX_OWN_ENEMIES = ENEMY_KIND_LIMIT - FIRST_OWN_ENEMY, OWN_ENEMY_TEXT_CAPACITY = 32 };

/* How a kind of enemy that a level's rules have added is named and shown. */
typedef struct {
    char name[OWN_ENEMY_TEXT_CAPACITY], title[OWN_ENEMY_TEXT_CAPACITY],
        art[OWN_ENEMY_TEXT_CAPACITY];
    EnemyKind like; /* one of ours, whose voice it has, and whose art if it has none */
} OwnEnemy;

typedef struct {
    int number;                         /* from 1 */
    EnemyDef enemies[ENEMY_KIND_LIMIT]; /* a number that no kind has is a sentry's */
    OwnEnemy own_enemies[MAX_OWN_ENEMIES];
    int own_enemy_count;
    WeaponDef weapons[WEAPON_COUNT];
    ItemDef items[ITEM_COUNT];
    LampDef lamps[LAMP_KIND_COUNT];
    LensDef lenses[LENS_COUNT];
    SkillDef skills[MAX_SKILL]; /* easiest first */
    ModeDef modes[GAME_MODE_COUNT];

    /* The player. */
    WeaponKind start_weapon;
    unsigned start_spare_weapons; /* bit n stands for WeaponKind n */
    int start_ammo, start_oil, start_lives, max_ammo, max_oil;
    int shield_ticks; /* for which nothing hurts one who has come back to life */
    int flash_ticks;  /* for which a shot shows the player to enemies */
    int lava_damage;  /* about four times a second */
    int door_open_ticks;
    int safe_waking_steps; /* from a checkpoint, within which one comes back out of enemies' sight
                            */

    /* Points. */
    int points_per_life;
    int bonus_for_all;    /* for every kill, secret, treasure or lamp */
    int bonus_per_second; /* under par */

    /* Light. */
    Fixed lantern_reach;
    Fixed smothered_lantern_reach; /* in a boss's last phase */
    Fixed fixed_light_reach;
    int lantern_drying_ticks;
    int smothered_burn_ticks; /* of a lamp that is lit in a boss's last phase */
    Fixed flare_reach;
    int flare_burn_ticks;
    int flare_throw_ticks; /* from one flare to the next */
    int flare_range_tiles; /* to what it is aimed at */

    /* What enemies notice. Noise travels in steps from tile to tile. */
    Fixed dark_sight_range, sleeping_sight_range, pack_radius;
    int noise_steps;
    int dark_noise_steps; /* on a level with darkness */
    int sleeping_noise_steps;
    int search_ticks; /* until an enemy gives up on a player whom it has lost */
    int reserve_search_ticks;

    /* What makes enemies suspicious. Footsteps are heard only on a level with darkness. */
    int suspicion_ticks;   /* for which one looks about where it heard something; 0 for no suspicion
                            */
    int suspicion_percent; /* of its chase_speed, at which it goes to look, and goes back */
    int plain_walk_steps, plain_run_steps, loud_walk_steps, loud_run_steps;
    int clatter_steps; /* of a stone, a cask or a falling lamp */
    int stone_range_tiles, stone_throw_ticks;

    /* Oil and fire. */
    int pour_tiles, cask_tiles,
        hanging_lamp_tiles; /* that their oil covers; twice as many of water */
    int cask_oil;           /* for whoever opens one by hand */
    int fire_burn_ticks, fire_spread_ticks;
    int fire_damage_to_enemies, fire_damage_to_players; /* about four times a second */
    int falling_lamp_damage;

    /* Heights and mechanisms. */
    int fall_damage; /* to an enemy that is thrown off a ledge, for each quarter of a tile */
    int burst_push_tiles;
    Fixed drop_kill_reach; /* from where a player lands, within which the unaware die */
    int lift_ticks;        /* for each eighth of a tile */
    int lift_start_ticks;  /* for which a rider stands still before it goes */
    int lift_return_ticks; /* for which it stands empty before it goes back */

    /* Wounds to enemies. */
    int unaware_damage_percent;
    int dark_damage_percent; /* which holds between players too */
    int min_flinch_damage, flinch_ticks;
    int reeling_ticks; /* when its shield breaks */

    /* Enemies' attacks. */
    Fixed bullet_half_width, bite_reach;
    int fireball_damage;
    Fixed fireball_speed;
    int snuff_ticks;
    int fuse_ticks; /* from the death of an enemy that bursts */
    Fixed burst_radius;
    int burst_damage_to_enemies, burst_damage_to_players;

    /* A boss among braziers. */
    int arena_damage_percent; /* of a weapon's damage, which he takes */
    int arena_respawn_ticks;  /* until a supply comes back */
    int stamp_ticks, charge_damage;
    Fixed charge_speed;
    int stun_ticks;

    /* Shadow locks. A press is in time from a little before the match until some ticks after it. */
    int tumblers, min_fall_ticks, max_fall_ticks, early_ticks;
    int late_ticks; /* a press at 150 ms round trip is 8 ticks late */
} RuleSet;

/* NULL for one of our kinds. */
static inline const OwnEnemy *rules_own_enemy(const RuleSet *rules, EnemyKind kind)
{
    const int index = (int)kind - FIRST_OWN_ENEMY;

    return index >= 0 && index < rules->own_enemy_count ? &rules->own_enemies[index] : NULL;
}

/* The kind itself if it is one of ours, and otherwise the one that it is like. */
EnemyKind rules_stock_enemy(const RuleSet *rules, EnemyKind kind);

/* For any number below ENEMY_KIND_LIMIT. Its texts last as long as `rules`. */
EnemyInfo rules_enemy_info(const RuleSet *rules, EnemyKind kind);

/* The names of our kinds and then of the added ones, and NULL. They last as long as `rules`. */
typedef struct {
    const char *names[ENEMY_KIND_LIMIT + 1];
} EnemyNames;

EnemyNames rules_enemy_names(const RuleSet *rules);

/* True if an added enemy has this name, in any letter case. */
bool rules_enemy_is_own(const RuleSet *rules, const char *name);

/* The kind at an index of that list. */
static inline EnemyKind enemy_kind_at(int index)
{
    return (EnemyKind)(index < ENEMY_COUNT ? index : index - ENEMY_COUNT + FIRST_OWN_ENEMY);
}

/* Empty unless the item is a key. */
static inline KeyRing item_keys(const RuleSet *rules, ItemKind kind)
{
    const LockKind lock = rules->items[kind].opens_lock;

    return lock == LOCK_NONE ? 0 : 1U << lock;
}

#endif
