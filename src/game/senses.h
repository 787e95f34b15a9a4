/* What players and enemies can see and hear, and how enemies find the way to a player. */
#ifndef DIMHALL_GAME_SENSES_H
#define DIMHALL_GAME_SENSES_H

#include "game/game_state.h"

/* senses_mark_seen takes this many ticks to cover the view. */
enum { SENSES_LOOK_TICKS = 6 };

/*
 * True if a figure at `target` shows at all: by its middle, by a shoulder round a corner, or by its
 * head over a ledge. `head` is the height of its eyes above its floor, in tiles.
 */
bool senses_can_see(const World *world, Vec eye, Vec target, Fixed head);

/* Marks some of the tiles in a player's view as seen. A few ticks in a row cover all of it. */
void senses_mark_seen(World *world, const Player *player, int tick);

/*
 * True if an enemy could tell where a player is, whichever way it faces: from afar if the player is
 * exposed to light, and otherwise only from close by.
 */
bool senses_perceives(const Game *game, const Enemy *enemy, const Player *player);

/* The tiles that a noise reaches. Valid until Game.flood is next used. */
const Flood *senses_noise(Game *game, Vec source, int max_steps);

/*
 * The steps from each nearby tile to a living player; with darkness, to where they were last known
 * to be. Valid until Game.flood is next used, and worked out again only then or in a new tick.
 */
const Flood *senses_chase_map(Game *game);

/* The seat of the nearest living player, preferring one that it perceives; or NO_SEAT. */
int senses_choose_target(const Game *game, const Enemy *enemy);

#endif
