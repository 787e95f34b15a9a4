/* One player's input for one tick, from whatever source: keys, the bot or a room. */
#ifndef DIMHALL_GAME_COMMAND_H
#define DIMHALL_GAME_COMMAND_H

#include "base/fixed_point.h"

/* Speeds are in sixteenths of a tile a second. None is greater than SPEED_RUN. */
enum {
    SPEED_TILE_PER_SECOND = 16,
    SPEED_WALK = 4 * SPEED_TILE_PER_SECOND,
    SPEED_RUN = 7 * SPEED_TILE_PER_SECOND,
};

/* A zeroed command does nothing. */
typedef struct {
    Angle turn;     /* clockwise on the map; wraps for the other way */
    int8_t forward; /* a speed; backwards if negative */
    int8_t strafe;  /* a speed to the right; to the left if negative */
    bool fire, use;
    bool shutter; /* opens or closes the lantern */
    bool flare;
    bool pour, stone;
    bool drop;      /* lets the move go over a drop, at whose brink it would otherwise stop */
    uint8_t weapon; /* a WeaponKind to switch to, plus one; or 0 */
} Command;

/* Joins two commands that fall in one tick: it moves as `later`, and keeps every turn and press. */
Command command_merge(Command earlier, Command later);

bool command_equal(const Command *a, const Command *b);

/* The command's presses, as the bits that recordings and rooms store. */
enum { COMMAND_BUTTON_BITS = 7 };
unsigned command_buttons(const Command *command);
void command_set_buttons(Command *command, unsigned buttons);

/* How far the command would move one who faces this way in a tick, in tiles. */
Vec command_step(const Command *command, Angle facing);

/* The greater of the command's two speeds, without its sign. */
int command_speed(const Command *command);

#endif
