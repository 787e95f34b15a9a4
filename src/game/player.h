/* A player's part of a tick: walking, using things, and being hurt. */
#ifndef DIMHALL_GAME_PLAYER_H
#define DIMHALL_GAME_PLAYER_H

#include "game/game.h"

/* How near, on both axes, a player and a living enemy can come. */
#define PERSONAL_SPACE FIXED_RATIO(3, 4)

void player_tick(Game *game, Player *player, const Command *command);

/* `damage` is as at the hardest skill. */
void player_hurt(Game *game, Player *player, int damage, Vec source);

/* As the others see it. */
Pose player_pose(const Player *player);

#endif
