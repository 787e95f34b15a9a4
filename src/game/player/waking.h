/* Where a player comes back to life. */
#ifndef DIMHALL_GAME_PLAYER_WAKING_H
#define DIMHALL_GAME_PLAYER_WAKING_H

#include "game/game_state.h"

/*
 * The tile at which to wake instead of `usual`. If a signal has shut the way from there to `scene`,
 * where the play is, it is near that. It is out of sight of the enemies that are awake, if any such
 * tile is within the rules' safe_waking_steps.
 */
TileCoord waking_choose_tile(Game *game, TileCoord usual, TileCoord scene);

#endif
