/* The numbers of the game, as tables. Times are in ticks and speeds in cells per tick. */
#ifndef DIMHALL_GAME_RULES_H
#define DIMHALL_GAME_RULES_H

#include "game/actors.h"

enum {
    MAX_HEALTH = 100,
    MAX_AMMO = 99,
    MAX_LIVES = 9,
    MAX_SCORE = 999999999,
    START_AMMO = 8,
    START_LIVES = 3,
    POINTS_PER_LIFE = 40000,
};

typedef struct {
    const char *title;
    int cycle; /* from one attack to the next */
    bool is_gun;
} WeaponDef;

typedef enum { ATTACK_BITE, ATTACK_BULLETS, ATTACK_FIREBALLS, ATTACK_EITHER } Attack;

#define NO_DROP ITEM_COUNT

typedef struct {
    const char *title;
    int health[SKILL_MAX];
    int points;
    ItemKind drop;

    Fixed patrol_speed, chase_speed;
    int reaction; /* the longest that it takes to wake */
    int keeps;    /* cells: it comes no nearer while it can see a player */
    bool weaves, opens_doors;

    Attack attack;
    int wind_up, shots, shot_gap;
    bool marksman; /* shoots as if a third nearer */
    bool flinches;
} EnemyDef;

/* An item is left lying unless some part of it is of use. */
typedef struct {
    const char *title;
    int health;
    int max_health; /* at which it is still taken */
    int ammo, points, lives;
    WeaponKind weapon; /* the pole stands for none */
} ItemDef;

typedef struct {
    const char *title;
    int damage_percent; /* of what enemies deal */
} SkillDef;

extern const WeaponDef weapons[WEAPON_COUNT];
extern const EnemyDef enemy_defs[ENEMY_COUNT];
extern const ItemDef item_defs[ITEM_COUNT];

/* `skill` is from SKILL_MIN to SKILL_MAX. */
const SkillDef *skill_def(int skill);

#endif
