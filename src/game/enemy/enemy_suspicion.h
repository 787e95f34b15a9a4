/* Enemies that have heard something: they stop, go to look, and then go back to their posts. */
#ifndef DIMHALL_GAME_ENEMY_ENEMY_SUSPICION_H
#define DIMHALL_GAME_ENEMY_ENEMY_SUSPICION_H

#include "game/game_state.h"

/*
 * Makes the unaware suspicious within so many steps of a noise. If `maker` is not NULL the noise is
 * their own, and those who hunt them learn where they are.
 */
void enemy_suspicion_hear(Game *game, Vec source, int max_steps, Player *maker);

/* Now and then, sends an enemy that can see a snuffed lamp to light it again. */
void enemy_suspicion_notice_lamps(Game *game);

/* Sends one that is now unaware back to its post, if the rules have suspicion. */
void enemy_suspicion_go_back(const Game *game, Enemy *enemy);

/* Runs one tick of an unaware enemy that is away from its post. */
void enemy_suspicion_tick(Game *game, Enemy *enemy);

#endif
