/* How enemies walk: from cell to cell in eight directions, never two to one cell. */
#ifndef DIMHALL_GAME_ENEMY_MOVE_H
#define DIMHALL_GAME_ENEMY_MOVE_H

#include "game/game_state.h"

/* The distance in which the legs go through all their poses. */
#define ENEMY_WALK_CYCLE FIXED_ONE

/* Straight on, obeying the level's turns, and turning when blocked. */
void enemy_move_patrol(Game *game, Enemy *enemy);

/* Towards the players by the shortest way, as near as its breed likes to come. */
void enemy_move_chase(Game *game, Enemy *enemy, const Player *target);

#endif
