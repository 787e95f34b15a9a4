/* Seeded random numbers (SplitMix64): the same sequence on every machine. */
#ifndef DIMHALL_BASE_RNG_H
#define DIMHALL_BASE_RNG_H

#include "base/common.h"

/* Any value is a good seed. */
typedef struct {
    uint64_t state;
} Rng;

uint32_t rng_next(Rng *rng);

/* From 0 up to but excluding `limit`, which is positive. */
int rng_below(Rng *rng, int limit);

#endif
