/* A running hash of whole numbers, after FNV-1a, that is the same on every machine. */
#ifndef DIMHALL_BASE_HASH_H
#define DIMHALL_BASE_HASH_H

#include "base/common.h"

typedef uint64_t Hash;

#define HASH_START ((Hash)0xCBF29CE484222325)

static inline Hash hash_add(Hash hash, int64_t value)
{
    enum { HALF_BITS = 32 };
    const Hash fnv_prime = 0x100000001B3;
    const Hash mixed = (hash ^ (uint64_t)value) * fnv_prime;

    /* Multiplying carries only upwards, so without this the high bits would never reach the low. */
    return mixed ^ mixed >> HALF_BITS;
}

static inline Hash hash_text(const char *text)
{
    Hash hash = HASH_START;

    for (; *text != '\0'; text++)
        hash = hash_add(hash, (unsigned char)*text);
    return hash;
}

#endif
