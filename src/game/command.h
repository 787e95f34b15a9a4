/* One player's input for one tick, from whatever source: keys, the bot or a room. */
#ifndef DIMHALL_GAME_COMMAND_H
#define DIMHALL_GAME_COMMAND_H

#include "base/fixed_point.h"

/* A zeroed command does nothing. */
typedef struct {
    int8_t forward; /* 1 is ahead and -1 is back; or 0 */
    int8_t strafe;  /* 1 is to the right and -1 to the left; or 0 */
    Angle turn;     /* clockwise on the map; wraps for the other way */
    bool run, fire, use;
    uint8_t weapon; /* a WeaponKind to switch to, plus one; or 0 */
} Command;

/* Joins two commands that fall in one tick: it moves as `later`, and keeps every turn and press. */
Command command_merge(Command earlier, Command later);

#endif
