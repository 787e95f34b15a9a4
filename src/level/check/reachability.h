/* Checks that a level can be finished, by walking it: keys, secret walls and signals included. */
#ifndef DIMHALL_LEVEL_CHECK_REACHABILITY_H
#define DIMHALL_LEVEL_CHECK_REACHABILITY_H

#include "level/flood_fill.h"

/* Fills `flood`, which is for this level, with every tile that a player can come to. */
void reachability_explore(Flood *flood, bool through_shadow_locks);

/* Hears of something that cannot be reached. `fault` is static. Returns whether to go on. */
typedef bool (*ReachabilityListener)(void *context, TileCoord coord, const char *fault);

/* Tells of every fault that reachability_find_fault could give: keys, lamps, the exit, then drops.
 */
void reachability_list_faults(const Level *level, ReachabilityListener listener, void *context);

/*
 * Returns NULL if every key, every great lamp and an exit can be reached without a shadow lock or
 * lava, wherever a drop leaves the player. Otherwise it returns a static message that says what
 * cannot, and sets `coord` to its tile. A level with no exit is one for walking about in, and needs
 * none.
 */
const char *reachability_find_fault(const Level *level, TileCoord *coord);

#endif
