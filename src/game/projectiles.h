/* The list of projectiles, and how fireballs fly. Those past GAME_MAX_PROJECTILES are dropped. */
#ifndef DIMHALL_GAME_PROJECTILES_H
#define DIMHALL_GAME_PROJECTILES_H

#include "game/game_state.h"

enum { PROJECTILE_MAX_TICKS = 500 };

void projectiles_add(Game *game, Projectile projectile);

/* Where a projectile would be after another tick. */
Spot projectiles_next(const Projectile *projectile);

/* False if a wall, a floor, a ceiling or the level's edge lies before a projectile's next spot. */
bool projectiles_can_move(const Game *game, const Projectile *projectile);

/* True if a spot is between the feet and the crown of one who stands at `body`. */
bool projectiles_is_level_with(const Game *game, Spot spot, Vec body);

/* The climb that brings what flies at `speed` from the eye at one position to that at another. */
Fixed projectiles_climb(const Game *game, Vec from, Vec to, Fixed speed);

/* Adds a spark, which does no harm and soon goes out. */
void projectiles_add_spark(Game *game, Spot spot);

/*
 * Adds a fireball, which flies until it meets a wall or a player, or for PROJECTILE_MAX_TICKS. It
 * climbs or sinks as it would to reach one who stands at `aim`.
 */
void projectiles_throw_fireball(Game *game, const Enemy *thrower, Angle direction, Vec aim);

/* Moves the fireballs, ages every projectile by one tick, and removes those that are spent. */
void projectiles_tick(Game *game);

#endif
