/* Lighting a lamp, and all that follows from it. */
#ifndef DIMHALL_GAME_LIGHT_LAMP_LIGHTING_H
#define DIMHALL_GAME_LIGHT_LAMP_LIGHTING_H

#include "game/game_state.h"

/* True if a lamp is out and has stopped smoking; or, in a deathmatch, is another player's. */
bool lamp_lighting_is_possible(const Game *game, const Player *player, int lamp);

/* True if the player has the oil that a lamp needs. */
bool lamp_lighting_is_affordable(const Game *game, const Player *player, int lamp);

/* Lights a lamp for which that is possible, at no cost. */
void lamp_lighting_light(Game *game, Player *player, int lamp);

/* Lights a lamp from the player's lantern and oil, or reports why not. */
void lamp_lighting_try(Game *game, Player *player, int lamp);

/* A lamp that needs intent, which the player faces and can reach; or NO_LAMP. */
int lamp_lighting_find_faced(const Game *game, const Player *player);

/* Tries a lamp that the player has walked up to, or if it needs intent, straight into. */
void lamp_lighting_tick(Game *game, Player *player, const Command *command);

#endif
