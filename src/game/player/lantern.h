/* A player's lantern: its shutter, and the water that puts it out. */
#ifndef DIMHALL_GAME_PLAYER_LANTERN_H
#define DIMHALL_GAME_PLAYER_LANTERN_H

#include "game/game_state.h"

enum { LANTERN_DRYING_TICKS = 2 * GAME_TICKS_PER_SECOND };

/* Does nothing on a level without darkness. */
void lantern_tick(Game *game, Player *player, const Command *command);

#endif
