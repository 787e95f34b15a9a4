/* Tells a walk that something has stopped from one that only slides along a wall. */
#ifndef DIMHALL_SESSION_BUMP_H
#define DIMHALL_SESSION_BUMP_H

#include "game/game.h"

/*
 * True if a wall or a prop all but stops the move that `command` makes from where the player is. A
 * drop and a door that is opening show for themselves, and do not count.
 */
bool bump_is_felt(const World *world, const Player *player, const Command *command);

/* The place that a command which moves is heading for, a tile away. */
Vec bump_point(const Player *player, const Command *command);

#endif
