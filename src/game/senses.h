/* What players and enemies can see and hear, and how enemies find the way to a player. */
#ifndef DIMHALL_GAME_SENSES_H
#define DIMHALL_GAME_SENSES_H

#include "game/game_state.h"

/* True if a figure at `target` shows at all: by its middle, or by a shoulder round a corner. */
bool senses_can_see(const World *world, Vec eye, Vec target);

/* Marks some of the tiles in a player's view as seen. A few ticks in a row cover all of it. */
void senses_mark_seen(World *world, const Player *player, int tick);

/* The tiles that a noise reaches. Valid until Game.flood is next used. */
const Flood *senses_noise(Game *game, Vec source);

/*
 * The steps from each nearby tile to a living player. Valid until Game.flood is next used, and
 * worked out again only after that or in a new tick.
 */
const Flood *senses_chase_map(Game *game);

/* The seat of the nearest living player, preferring one in sight to one hidden; or NO_SEAT. */
int senses_choose_target(const Game *game, Vec from);

#endif
