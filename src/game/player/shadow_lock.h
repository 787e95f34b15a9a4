/* Picking a shadow lock: a test of timing that opens a door with no key. */
#ifndef DIMHALL_GAME_PLAYER_SHADOW_LOCK_H
#define DIMHALL_GAME_PLAYER_SHADOW_LOCK_H

#include "game/game_state.h"

/*
 * A shape turns as it falls towards its shadow, and a press while the two match sets a tumbler.
 * A miss is loud, and begins the lock again.
 */
enum {
    SHADOW_SHAPES = 4,
    SHADOW_REST_TICKS = 16,
    SHADOW_LOST_TICKS = 45, /* after the match, when a player who has not pressed leaves the lock */
};

/* Sets the player to picking the lock of the door on that tile. */
void shadow_lock_begin(Game *game, Player *player, TileCoord door);

/* Takes the whole command of a player who is picking. Stepping back or aside leaves the lock. */
void shadow_lock_tick(Game *game, Player *player, const Command *command);

#endif
