/* An enemy's attack: when it begins, and what each bite, bullet or fireball does. */
#ifndef DIMHALL_GAME_ENEMY_ATTACK_H
#define DIMHALL_GAME_ENEMY_ATTACK_H

#include "game/game_state.h"

/* Rolls the dice for one tick of a chase. The nearer the quarry, the sooner it is due. */
bool enemy_attack_is_due(Game *game, const Enemy *enemy, const Player *target);

/* A quarry that has got out of reach or out of sight since the wind-up is safe. */
void enemy_attack(Game *game, Enemy *enemy, Player *target);

#endif
