/* Puts enemies on the posts of a draft, for every skill, until the depth's threat is spent. */
#ifndef DIMHALL_GENERATOR_ENEMY_PLACEMENT_H
#define DIMHALL_GENERATOR_ENEMY_PLACEMENT_H

#include "generator/floor_draft.h"

void enemy_placement_run(FloorDraft *draft, Rng *rng);

#endif
