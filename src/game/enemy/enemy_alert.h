/* How enemies come to know of a player, and how they forget. */
#ifndef DIMHALL_GAME_ENEMY_ENEMY_ALERT_H
#define DIMHALL_GAME_ENEMY_ENEMY_ALERT_H

#include "game/game_state.h"

typedef enum { NOISE_QUIET, NOISE_LOUD } NoiseLevel;

/* Wakes an enemy that is alive and unaware, and sends it to where the player now is. */
void enemy_alert_wake(Game *game, Enemy *enemy, Player *player);

/* Tells an awake enemy where the player is, which renews its search. */
void enemy_alert_note_player(const Game *game, Enemy *enemy, Player *player);

/* Wakes an unaware enemy if it notices the player. False if it does not. */
bool enemy_alert_watch(Game *game, Enemy *enemy, Player *player);

/* Alerts the enemies that a player's noise reaches. */
void enemy_alert_by_noise(Game *game, Player *player, NoiseLevel level);

/* Wakes those that a new lamp shines on, and those further off that go for lamps. */
void enemy_alert_by_lamp(Game *game, Player *player, int lamp);

/* Calls the reserves to whom this is the nearest great lamp. They arrive one after another. */
void enemy_alert_call_reserves(Game *game, int lamp);

/* Runs one tick of an enemy in reserve. */
void enemy_alert_tick_reserve(Game *game, Enemy *enemy, Player *player);

/* Makes an awake enemy unaware. */
void enemy_alert_give_up(Game *game, Enemy *enemy);

#endif
