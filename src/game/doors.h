/* The moving parts of a level: doors and secret walls. */
#ifndef DIMHALL_GAME_DOORS_H
#define DIMHALL_GAME_DOORS_H

#include "game/game_state.h"

/* Both start to open the door that is in the cell, and the second removes its lock for good. */
void doors_open(Game *game, TileCoord coord);
void doors_unlock(Game *game, TileCoord coord);

/* Does nothing unless the cell has a secret wall that is free to move, and no other is moving. */
void doors_push_secret(Game *game, TileCoord coord, Compass heading);

void doors_tick(Game *game);

/* True if no door or wall is moving. */
bool doors_are_still(const World *world);

#endif
