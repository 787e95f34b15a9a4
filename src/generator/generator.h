/* Makes the floors of the descent. Integers only: equal arguments give equal text everywhere. */
#ifndef DIMHALL_GENERATOR_GENERATOR_H
#define DIMHALL_GENERATOR_GENERATOR_H

#include "base/file.h"

enum { GENERATOR_MAX_DEPTH = 999 };

/*
 * The text of a map of format 2, for the caller to free. `depth` is from 1 to GENERATOR_MAX_DEPTH.
 * Cannot fail.
 */
FileData generator_make_floor(uint32_t seed, int depth);

#endif
