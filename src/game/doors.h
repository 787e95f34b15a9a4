/* The moving parts of a level: doors and secret walls. */
#ifndef DIMHALL_GAME_DOORS_H
#define DIMHALL_GAME_DOORS_H

#include "game/game.h"

/* Starts to open the door in a cell, if there is one. */
void doors_open(Game *game, Spot spot);

/* Opens or shuts the door in a cell, or pushes the secret wall there along `heading`. */
void doors_use(Game *game, Spot spot, Compass heading);

void doors_tick(Game *game);
bool doors_are_at_rest(const World *world);

#endif
