/* The directory in which the recordings of an account or a host are kept, and its pruning. */
#ifndef DIMHALL_CAMPAIGN_RECORDING_RECORDING_STORE_H
#define DIMHALL_CAMPAIGN_RECORDING_RECORDING_STORE_H

#include "campaign/paths.h"

/* What the recordings may come to in all, but for those of runs that have a save. */
enum { RECORDING_STORE_MIB = 256, HOSTED_RECORDING_STORE_MIB = 4096 };

/* Empty if there is no shared directory, or `id` is 0. */
FilePath recording_store_path(const Paths *paths, int64_t id);

/*
 * Once the recordings pass `max_bytes`, removes some until an eighth of that is free: first those
 * on no board, then those in the lowest places, and of equals the oldest. Those of a save, and
 * those being written, stay and do not count. It does nothing if the boards cannot be read.
 */
void recording_store_prune(const Paths *paths, int64_t max_bytes);

/* The store's own limit, for recording_store_prune. */
int64_t recording_store_max_bytes(const Paths *paths);

#endif
