/* What enemies do: notice, chase, wind up, attack, flinch and die. */
#ifndef DIMHALL_GAME_ENEMY_H
#define DIMHALL_GAME_ENEMY_H

#include "game/game_state.h"

/* Adds the enemy for one of the level's spawns. Call it at most once for each. */
void enemy_add(Game *game, const EnemySpawn *spawn);

/* Runs every enemy for one tick. */
void enemy_tick_all(Game *game);

/* Wakes the enemies that a noise at `source` reaches, unless they lie in ambush. */
void enemy_wake_by_noise(Game *game, Vec source);

/* Hurts a living enemy, doubly if it is not yet awake. A kill earns the attacker its points. */
void enemy_hurt(Game *game, Enemy *enemy, int damage, Player *attacker);

/* The pose in which to draw it. */
Pose enemy_pose(const Enemy *enemy);

#endif
