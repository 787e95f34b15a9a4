/* What changes with depth: how much there is to fight, and what the player is given. */
#ifndef DIMHALL_LEVEL_GENERATOR_DIFFICULTY_H
#define DIMHALL_LEVEL_GENERATOR_DIFFICULTY_H

#include "level/kinds.h"

/* Floors get harder down to here, where the rooms are full, and stay so. */
enum { HARDEST_DEPTH = 40 };

typedef struct {
    int depth;  /* from 1 */
    int threat; /* what the enemies at the default skill are worth; see enemy_placement.c */
    int promotion_percent; /* the chance that a sentry's post goes to something worse */
    int waking_percent;    /* the chance that a sleeper is on his feet */
    int oil_percent;       /* of the small lamps, how many there is oil for */
    int powder_count, tonic_count, stew_count;
    bool has_lenses;
    bool may_own_every_lens; /* so that the lenses may all be gone from the vault */
    bool has_new_weapon;     /* `weapon` lies beside the first key */
    ItemKind weapon;         /* the newest so far, which the cache holds too; at first, powder */
} Difficulty;

Difficulty difficulty_at_depth(int depth);

#endif
