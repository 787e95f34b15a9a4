/* The numbers of the game, as tables. Times are in ticks and speeds in cells per tick. */
#ifndef DIMHALL_GAME_RULES_H
#define DIMHALL_GAME_RULES_H

#include "game/actors.h"

enum {
    MOST_HEALTH = 100,
    MOST_AMMO = 99,
    MOST_LIVES = 9,
    MOST_SCORE = 999999999,
    FIRST_AMMO = 8,
    FIRST_LIVES = 3,
    POINTS_PER_LIFE = 40000,
};

typedef struct {
    const char *title;
    int cycle; /* from one attack to the next */
    bool is_gun;
} Weapon;

typedef enum { ATTACK_BITE, ATTACK_BULLETS, ATTACK_FIREBALLS, ATTACK_EITHER } Attack;

#define NO_DROP ITEM_COUNT

typedef struct {
    const char *title;
    int health[SKILL_MOST];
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
} Breed;

/* An item is left lying unless some part of it is of use. */
typedef struct {
    const char *title;
    int health;
    int most_health; /* at which it is still taken */
    int ammo, points, lives;
    WeaponKind weapon; /* the pole stands for none */
} Gift;

typedef struct {
    const char *title;
    int damage_percent; /* of what enemies deal */
} Skill;

extern const Weapon weapons[WEAPON_COUNT];
extern const Breed breeds[ENEMY_COUNT];
extern const Gift gifts[ITEM_COUNT];

/* `skill` is from SKILL_LEAST to SKILL_MOST. */
const Skill *rules_skill(int skill);

#endif
