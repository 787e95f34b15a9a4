/* Damage to a player, from an enemy, a projectile or another player. */
#ifndef DIMHALL_GAME_PLAYER_PLAYER_DAMAGE_H
#define DIMHALL_GAME_PLAYER_PLAYER_DAMAGE_H

#include "game/game_state.h"

/*
 * Hurts a living player, unless they are shielded. `damage` is as at the hardest skill: except in a
 * deathmatch the game's skill scales it down, to no less than 1. `source` is where it came from.
 * Where players fight, a death that another caused is their frag.
 */
void player_hurt(Game *game, Player *player, int damage, Vec source, Cause cause);

#endif
