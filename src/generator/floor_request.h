/* Which floor of the descent is wanted. */
#ifndef DIMHALL_GENERATOR_FLOOR_REQUEST_H
#define DIMHALL_GENERATOR_FLOOR_REQUEST_H

#include "base/common.h"

enum { GENERATOR_MAX_DEPTH = 999 };

typedef struct {
    uint32_t seed;
    int day;      /* not negative; it decides the omen and the first halls, which take turns */
    int depth;    /* from 1 to GENERATOR_MAX_DEPTH */
    bool is_rich; /* the floor above was left by its second stairs */
} FloorRequest;

#endif
