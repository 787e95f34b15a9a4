/* The directory in which the recordings of an account or a host are kept, and its pruning. */
#ifndef DIMHALL_CAMPAIGN_RECORDING_RECORDING_STORE_H
#define DIMHALL_CAMPAIGN_RECORDING_RECORDING_STORE_H

#include "campaign/paths.h"

/* What the recordings that are on no board may come to. */
enum { RECORDING_STORE_MIB = 64, HOSTED_RECORDING_STORE_MIB = 1024 };

/* Empty if there is no shared directory, or `id` is 0. */
void recording_store_path(const Paths *paths, int64_t id, char path[PATH_CAPACITY]);

/*
 * Removes the oldest recordings until they come to `max_bytes`. Those on a board do not count, and
 * neither they nor those being written are removed. It does nothing if the boards cannot be read.
 */
void recording_store_prune(const Paths *paths, int64_t max_bytes);

/* The store's own limit, for recording_store_prune. */
int64_t recording_store_max_bytes(const Paths *paths);

#endif
