/* Finds the drops after which a level can no longer be won. */
#ifndef DIMHALL_LEVEL_CHECK_TRAPS_H
#define DIMHALL_LEVEL_CHECK_TRAPS_H

#include "level/check/explorer.h"
#include "level/check/reachability.h"

/*
 * Names one tile of each place that a drop leads to, and from which there is no way back to the
 * start, nor on to every great lamp and an exit. The player is taken to have only the keys and
 * signals without which they could not have come there. It uses `explorer` as it pleases.
 */
void traps_list(Explorer *explorer, ReachabilityListener listener, void *context);

#endif
