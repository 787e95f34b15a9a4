/* Sight, hearing and scent. */
#ifndef DIMHALL_GAME_SENSES_H
#define DIMHALL_GAME_SENSES_H

#include "game/game_state.h"

/* True if a figure at `target` shows at all: by its middle, or by a shoulder round a corner. */
bool senses_can_see(const World *world, Vec eye, Vec target);

/* Marks some of the cells in a player's view as seen. A few ticks in a row cover all of it. */
void senses_survey(World *world, const Player *player, int tick);

/* The cells that a noise reaches. Valid until the next call of this or of senses_chase_map. */
const Flood *senses_noise(Game *game, Vec source);

/* The steps from each nearby cell to a living player. Worked out at most once in a tick. */
const Flood *senses_chase_map(Game *game);

/* The seat of the nearest living player, or of one in sight before any who is hidden; or -1. */
int senses_choose_target(const Game *game, Vec from);

#endif
