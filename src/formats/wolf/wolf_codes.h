/* What the numbers in a floor of Wolfenstein 3D stand for, in our terms. */
#ifndef DIMHALL_FORMATS_WOLF_WOLF_CODES_H
#define DIMHALL_FORMATS_WOLF_WOLF_CODES_H

#include "formats/wolf/wolf_games.h"
#include "level/level.h"

/* In the plane of walls. */
enum {
    WOLF_SWITCH = 21,
    WOLF_FIRST_DOOR = 90,
    WOLF_ELEVATOR_DOOR = 100,
    WOLF_LAST_DOOR = 101,
    WOLF_AMBUSH = 106, /* this and all higher codes are floor */
    WOLF_SECRET_ELEVATOR = 107,
};

/* In the plane of objects. */
enum {
    WOLF_FIRST_START = 19,
    WOLF_FIRST_STATIC = 23,
    WOLF_AMMO_BOX = 72, /* this and the next are only in Spear of Destiny */
    WOLF_THE_SPEAR = 74,
    WOLF_FIRST_TURN = 90,
    WOLF_PUSH_WALL = 98,
    WOLF_VICTORY = 99,
};

typedef struct {
    int code;
    const char *fallback; /* stock art for when VSWAP lacks it; NULL to leave it out then */
    bool blocks;
    Rgb light; /* black if it gives none */
} WolfProp;

/* An enemy with one code, which waits in ambush at every skill. */
typedef struct {
    WolfGame game;
    int code;
    const char *name, *title; /* as an added kind of enemy; NULL if it is `like` itself */
    EnemyKind like;
    bool is_final; /* the episode ends with its death */

    /* Its sprites: four that walk, from `walk` on, and after them one that aims. */
    int walk, fire, stagger, fall, dead;
} WolfBoss;

static inline bool wolf_is_start(int code)
{
    return code >= WOLF_FIRST_START && code < WOLF_FIRST_START + COMPASS_COUNT;
}

/* NULL if the object is not a prop. */
const WolfProp *wolf_find_prop(WolfGame game, int code);

/* ITEM_COUNT if the object is not an item. */
ItemKind wolf_find_item(int code);

/* False if the object is no ordinary enemy. The spawn lacks its coord. */
bool wolf_find_enemy(int code, EnemySpawn *spawn);

/* NULL if the object is not a boss. */
const WolfBoss *wolf_find_boss(WolfGame game, int code);

/* The boss whose name begins an art name; or NULL. */
const WolfBoss *wolf_find_boss_of_art(const char *name);

/* The sprite that shows an item, or 0 if Wolfenstein has none like it. */
int wolf_item_sprite(ItemKind kind);

/* The sprite of a prop or an item, numbered as from version 1.1 on. */
int wolf_object_sprite(int code);

/* The stock art for a wall's code (from 1), of about the same colour where that is known. */
const char *wolf_wall_fallback(int code);

/* The stock art for a prop's sprite. Never NULL. */
const char *wolf_sprite_fallback(int sprite);

#endif
