/* Puts enemies on the posts of a draft, for every skill, until the depth's threat is spent. */
#ifndef DIMHALL_LEVEL_GENERATOR_ENEMY_PLACEMENT_H
#define DIMHALL_LEVEL_GENERATOR_ENEMY_PLACEMENT_H

#include "level/generator/difficulty.h"
#include "level/generator/floor_draft.h"

void enemy_placement_run(FloorDraft *draft, const Difficulty *difficulty, Rng *rng);

/* What one enemy counts for in Difficulty.threats. */
int enemy_placement_threat(EnemyKind kind);

#endif
