/* The limits and starting values of a player's inventory. MAX_HEALTH is in item_defs.h. */
#ifndef DIMHALL_GAME_PLAYER_INVENTORY_LIMITS_H
#define DIMHALL_GAME_PLAYER_INVENTORY_LIMITS_H

#include "level/kinds.h"

enum {
    MAX_AMMO = 99,
    MAX_OIL = 9,
    MAX_LIVES = 9,
    MAX_SCORE = 999999999,
    START_AMMO = 8,
    START_OIL = 3,
    START_LIVES = 3,
    POINTS_PER_LIFE = 40000,
};

#endif
