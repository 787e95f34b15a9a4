/* What enemies do: notice, chase, wind up, attack, flinch and die. */
#ifndef DIMHALL_GAME_ENEMY_H
#define DIMHALL_GAME_ENEMY_H

#include "game/game_state.h"

/* The game's array has room for it. */
void enemy_add(Game *game, const EnemySpawn *enemy_spawn);

void enemies_tick(Game *game);

/* Wakes those within earshot, unless they lie in ambush. */
void enemies_hear(Game *game, Vec source);

/* One that is not yet awake takes double. */
void enemy_hurt(Game *game, Enemy *enemy, int damage, Player *attacker);

Pose enemy_pose(const Enemy *enemy);

#endif
