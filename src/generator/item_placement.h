/* Puts keys, weapons, lenses, treasure and supplies on the posts of a draft. */
#ifndef DIMHALL_GENERATOR_ITEM_PLACEMENT_H
#define DIMHALL_GENERATOR_ITEM_PLACEMENT_H

#include "generator/floor_draft.h"

void item_placement_run(FloorDraft *draft, Rng *rng);

#endif
