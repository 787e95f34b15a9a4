/* A player's attacks. A shot lands in the tick of the press, since the link adds delay enough. */
#ifndef DIMHALL_GAME_PLAYER_WEAPONS_H
#define DIMHALL_GAME_PLAYER_WEAPONS_H

#include "game/game_state.h"
#include "game/mechanisms/fixtures.h"

/* The weapon of an attack under way; or the one chosen; or with no ammo, FALLBACK_WEAPON. */
WeaponKind weapons_in_hand(const Player *player);

/* The pose in which to draw the weapon in hand. */
WeaponPose weapons_pose(const Game *game, const Player *player);

/*
 * The number of the opponent that an attack would strike now: the nearest under the crosshair, or
 * else the nearest in the weapon's cone. NO_OPPONENT, which is negative, if there is none.
 */
int weapons_find_target(const Game *game, const Player *player);

/* Switches weapons and attacks, as the command asks. */
void weapons_tick(Game *game, Player *player, const Command *command);

/* The lever, cask or lamp that an attack would strike in place of that target, if there is one. */
Fixture weapons_find_fixture(const Game *game, const Player *player);

#endif
