/* A player's lantern: its shutter, and the water that puts it out. */
#ifndef DIMHALL_GAME_PLAYER_LANTERN_H
#define DIMHALL_GAME_PLAYER_LANTERN_H

#include "game/game_state.h"

/* Does nothing on a level without darkness. */
void lantern_tick(Game *game, Player *player, const Command *command);

#endif
