/* An enemy's attack: when it begins, and what each bite, bullet or fireball does. */
#ifndef DIMHALL_GAME_ENEMY_ATTACK_H
#define DIMHALL_GAME_ENEMY_ATTACK_H

#include "game/game_state.h"

/*
 * Decides whether to attack a target in sight, in this tick of a chase. An enemy that bites does so
 * once it is close. Any other draws a random number, and attacks a nearer target sooner.
 */
bool enemy_attack_is_due(Game *game, const Enemy *enemy, const Player *target);

/* Makes one shot of an attack. A bite or bullet misses a target that is now out of sight. */
void enemy_attack(Game *game, Enemy *enemy, Player *target);

#endif
