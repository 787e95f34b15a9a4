/* What changes with depth: how much there is to fight, and what the player is given. */
#ifndef DIMHALL_GENERATOR_DIFFICULTY_H
#define DIMHALL_GENERATOR_DIFFICULTY_H

#include "base/rng.h"
#include "level/kinds.h"

/* Floors get harder down to here, where the rooms are full, and stay so. */
enum { HARDEST_DEPTH = 30 };

/* They are placed in this order, so that those for whom a hall has no room become guards. */
typedef enum {
    FORCE_GARRISON, /* crowded into the main hall, for the floor's hardest fight */
    FORCE_RESERVES, /* they answer the great lamps */
    FORCE_GUARDS,   /* spread over all the rooms */
    FORCE_COUNT,
} Force;

typedef struct {
    int depth;                /* from 1 */
    int threats[FORCE_COUNT]; /* at the default skill, where a sentry counts for 2 */
    int promotion_percent;    /* the chance that a post goes to something worse than is drawn */
    int waking_percent;       /* the chance that a sleeper is on his feet */
    int oil_percent;          /* of the small lamps, how many there is oil for */
    int powder_count, tonic_count, stew_count;
    bool is_rich;
    bool has_lenses_at_start, has_lenses_in_vault;
    bool may_own_every_lens; /* so that the lenses may all be gone from the vault */
    bool has_new_weapon;     /* `weapon` lies beside the main great lamp */
    ItemKind weapon;         /* the newest so far, which the cache holds too; at first, powder */
    ItemKind next_weapon;    /* which a machine may give early; at last, a crown */
} Difficulty;

/* The threats vary by lot about those of the depth, and the guards with the number of rooms. */
Difficulty difficulty_choose(int depth, int room_count, bool is_rich, Rng *rng);

/* What one counts for in Difficulty.threats. */
int difficulty_threat_of(EnemyKind kind);

bool difficulty_allows_enemy(EnemyKind kind, int depth);

#endif
