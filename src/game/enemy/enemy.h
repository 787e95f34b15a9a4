/* An enemy's tick, which goes from state to state by the other enemy_ modules. */
#ifndef DIMHALL_GAME_ENEMY_ENEMY_H
#define DIMHALL_GAME_ENEMY_ENEMY_H

#include "game/game_state.h"

/* Adds the enemy for one of the level's spawns. Call it at most once for each. */
void enemy_add(Game *game, const EnemySpawn *spawn);

/* Runs every enemy for one tick. */
void enemy_tick_all(Game *game);

/* The pose in which to draw it. */
Pose enemy_pose(const Game *game, const Enemy *enemy);

#endif
