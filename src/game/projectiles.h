/* Fireballs and sparks. Those past GAME_MAX_PROJECTILES are dropped. */
#ifndef DIMHALL_GAME_PROJECTILES_H
#define DIMHALL_GAME_PROJECTILES_H

#include "game/game_state.h"

enum { PROJECTILE_MAX_TICKS = 500 };

void projectiles_spark(Game *game, Vec where);
void projectiles_throw_fireball(Game *game, Vec from, Angle direction);
void projectiles_tick(Game *game);

#endif
