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

/*
 * True if a level with mechanisms has no way from `from` to `*scene`. A scene that cannot be
 * walked on, such as lava, is first moved to the nearest tile that can.
 */
bool waking_is_cut_off(Game *game, TileCoord from, TileCoord *scene);

#endif
