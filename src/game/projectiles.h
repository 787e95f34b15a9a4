/* Fireballs and sparks. Those past GAME_MAX_PROJECTILES are dropped. */
#ifndef DIMHALL_GAME_PROJECTILES_H
#define DIMHALL_GAME_PROJECTILES_H

#include "game/game_state.h"

enum { PROJECTILE_MAX_TICKS = 500 };

/* Adds a spark, which does no harm and soon goes out. */
void projectiles_add_spark(Game *game, Vec position);

/* Adds a fireball, which flies until it meets a wall or a player, or for PROJECTILE_MAX_TICKS. */
void projectiles_throw_fireball(Game *game, Vec from, Angle direction);

/* Moves every projectile by one tick, and removes those that are spent. */
void projectiles_tick(Game *game);

#endif
