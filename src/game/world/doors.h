/* The moving parts of a level: doors and secret walls. */
#ifndef DIMHALL_GAME_WORLD_DOORS_H
#define DIMHALL_GAME_WORLD_DOORS_H

#include "game/game_state.h"

/* Starts to open the door that the tile must have, unless it is open or opening. */
void doors_open(Game *game, TileCoord coord);

/* Has the door that the tile must have close, as soon as nobody is in it. */
void doors_shut(Game *game, TileCoord coord);

/* Removes the lock for good from the door that the tile must have, and starts to open it. */
void doors_unlock(Game *game, TileCoord coord);

/* Does nothing unless the tile has a secret wall that is free to move, and no other is moving. */
void doors_push_secret(Game *game, TileCoord coord, Compass heading);

/* Moves every door, and the sliding wall, by one tick. */
void doors_tick(Game *game);

/* True if no door or wall is moving. */
bool doors_are_still(const World *world);

#endif
