/*
 * Keeps a visitor's level from everyone else on a host unless it is on offer: published, with
 * publishing on, by an author who is not banned. That can change at any time, so it is asked
 * whenever something is shown. Anywhere but on a host, nothing is hidden.
 */
#ifndef DIMHALL_HOST_HOST_PRIVACY_H
#define DIMHALL_HOST_HOST_PRIVACY_H

#include "campaign/scores/boards.h"

/* True if the run is on a visitor's own copy of a level. Nothing of it is logged or recorded. */
bool host_privacy_is_own_level(const Paths *paths, const Run *run);

/* True if others may not know of the run's level: it is the player's own, or no longer on offer. */
bool host_privacy_hides_run(const Paths *paths, const Run *run);

/* Fails, in words for the player, if `source` is another's level that is no longer offered. */
bool host_privacy_allows_source(const Paths *paths, const char *source, Error *error);

/*
 * Fails, in words for the visitor, if a run on `board` by the player with the id `key` would show
 * them the floors of today's daily or of an open event before their own tries have ended.
 */
bool host_privacy_allows_watching(const Paths *paths, const char *board, const char *key,
                                  Error *error);

/*
 * As boards_read, with the scores on a hidden level left out for all but its author, and with each
 * player under the name that they have now.
 */
bool host_privacy_read_boards(Boards *boards, const Paths *paths, const char *name, int places,
                              Error *error);

#endif
