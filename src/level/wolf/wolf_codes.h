/* What the numbers in a floor of Wolfenstein 3D stand for, in our terms. */
#ifndef DIMHALL_LEVEL_WOLF_WOLF_CODES_H
#define DIMHALL_LEVEL_WOLF_WOLF_CODES_H

#include "level/level.h"

/* In the plane of walls. */
enum {
    WOLF_SWITCH = 21,
    WOLF_FIRST_DOOR = 90,
    WOLF_ELEVATOR_DOOR = 100,
    WOLF_LAST_DOOR = 101,
    WOLF_AMBUSH = 106, /* from here on, floor */
    WOLF_SECRET_ELEVATOR = 107,
};

/* In the plane of objects. */
enum {
    WOLF_FIRST_START = 19,
    WOLF_FIRST_STATIC = 23,
    WOLF_FIRST_TURN = 90,
    WOLF_PUSH_WALL = 98,
    WOLF_VICTORY = 99,
};

typedef struct {
    int code;
    const char *fallback; /* one of our pictures; NULL if it is better left out */
    bool blocks;
    Rgb light;
} WolfProp;

typedef struct {
    EnemySpawn enemy_spawn; /* but for its spot */
    bool is_final;          /* the episode ends with its death */
} WolfEnemy;

/* NULL, or false, if the object is something else. */
const WolfProp *wolf_prop(int code);
bool wolf_item(int code, ItemKind *kind);
bool wolf_enemy(int code, WolfEnemy *enemy);

/* The object that shows an item. */
int wolf_item_code(ItemKind kind);

/* The sprite of a prop or an item, numbered as from version 1.1 on. */
int wolf_object_sprite(int code);

/* One of our walls, of about the same colour where that is known. */
const char *wolf_wall_fallback(int code);

/* One of our sprites, for that of a prop. */
const char *wolf_sprite_fallback(int sprite);

#endif
