/* A player's part of a tick: walking, attacking, using things and picking up items. */
#ifndef DIMHALL_GAME_PLAYER_PLAYER_H
#define DIMHALL_GAME_PLAYER_PLAYER_H

#include "game/game_state.h"
#include "game/player/player_damage.h"

/* Carries out one command for a player whose seat is taken. */
void player_tick(Game *game, Player *player, const Command *command);

/* The pose in which other players see this one. */
Pose player_pose(const Game *game, const Player *player);

#endif
