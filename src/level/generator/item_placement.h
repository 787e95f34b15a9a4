/* Puts keys, weapons, lenses, treasure and supplies on the posts of a draft. */
#ifndef DIMHALL_LEVEL_GENERATOR_ITEM_PLACEMENT_H
#define DIMHALL_LEVEL_GENERATOR_ITEM_PLACEMENT_H

#include "level/generator/difficulty.h"
#include "level/generator/floor_draft.h"

void item_placement_run(FloorDraft *draft, const Difficulty *difficulty, Rng *rng);

#endif
