/* A player's attacks. A shot lands in the tick of the press, since the link adds delay enough. */
#ifndef DIMHALL_GAME_WEAPONS_H
#define DIMHALL_GAME_WEAPONS_H

#include "game/game_state.h"

/* The one chosen, or the pole when there is nothing to shoot. */
WeaponKind weapons_in_hand(const Player *player);
WeaponPose weapons_pose(const Player *player);

/* The number of the foe that an attack would strike now, or -1. */
int weapons_target(const Game *game, const Player *player);

void weapons_tick(Game *game, Player *player, const Command *command);

#endif
