#include "base/rng.h"

#include <assert.h>

/* The constants and shifts are those that define SplitMix64. */
uint32_t rng_next(Rng *rng)
{
    rng->state += UINT64_C(0x9E3779B97F4A7C15);

    uint64_t bits = rng->state;
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return (uint32_t)((bits ^ bits >> 31) >> 32);
}

int rng_below(Rng *rng, int limit)
{
    assert(limit > 0);
    return (int)((uint64_t)rng_next(rng) * (uint64_t)limit >> 32);
}
