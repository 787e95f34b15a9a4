/* The list of projectiles, and how fireballs fly. Those past GAME_MAX_PROJECTILES are dropped. */
#ifndef DIMHALL_GAME_PROJECTILES_H
#define DIMHALL_GAME_PROJECTILES_H

#include "game/game_state.h"

enum { PROJECTILE_MAX_TICKS = 500 };

void projectiles_add(Game *game, Projectile projectile);

/* False if a wall or the level's edge lies between a projectile and `next`. */
bool projectiles_can_move(const Game *game, const Projectile *projectile, Vec next);

/* Adds a spark, which does no harm and soon goes out. */
void projectiles_add_spark(Game *game, Vec position);

/* Adds a fireball, which flies until it meets a wall or a player, or for PROJECTILE_MAX_TICKS. */
void projectiles_throw_fireball(Game *game, Vec from, Angle direction);

/* Moves the fireballs, ages every projectile by one tick, and removes those that are spent. */
void projectiles_tick(Game *game);

#endif
