/* Random levels with heights, for property tests. */
#ifndef DIMHALL_TESTS_SUPPORT_TERRAIN_H
#define DIMHALL_TESTS_SUPPORT_TERRAIN_H

#include "support/fixture.h"

enum { TERRAIN_SIDE = 14 };

/*
 * The text of a map with terraces, pits, roofs of every height and sky, whose start and exit may
 * not be joined. One tile in ten is one of `extras`: D for a door, | for a grate, ~ for water, e
 * for a sentry, h for a hound, s for a stoker and o for a pillar. Valid until the next call.
 */
const char *terrain_map(Rng *rng, const char *extras);

/* A position near the middle of some tile of open floor. */
Vec terrain_position(const Game *game, Rng *rng);

#endif
