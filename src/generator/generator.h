/* Makes the floors of the descent. Integers only: equal arguments give equal text everywhere. */
#ifndef DIMHALL_GENERATOR_GENERATOR_H
#define DIMHALL_GENERATOR_GENERATOR_H

#include "base/file.h"
#include "generator/floor_request.h"

/* The text of a map, for the caller to free. Cannot fail. */
FileData generator_make_floor(FloorRequest request);

#endif
