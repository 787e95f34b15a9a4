/* An enemy's attack: when it begins, and what each shot of it does. No hit is left to chance. */
#ifndef DIMHALL_GAME_ENEMY_ENEMY_ATTACK_H
#define DIMHALL_GAME_ENEMY_ENEMY_ATTACK_H

#include "game/game_state.h"

/* True if a chasing enemy is ready, and placed, to attack a player. */
bool enemy_attack_is_due(const Game *game, const Enemy *enemy, const Player *target);

/* Begins the wind-up, and fixes the aim on a point. */
void enemy_attack_begin(Game *game, Enemy *enemy, AttackKind attack, Vec aim);

/* Call it when the wind-up or a shot has had its time. Makes the next shot, or ends the attack. */
void enemy_attack_continue(Game *game, Enemy *enemy, Player *target);

#endif
