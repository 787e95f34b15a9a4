/* Removes what a host holds of one player. */
#ifndef DIMHALL_HOST_HOST_FORGET_H
#define DIMHALL_HOST_HOST_FORGET_H

#include "campaign/paths.h"

/*
 * Their saves, settings, levels, names, scores, recordings and lines in the log all go. If they are
 * banned or muted, their keys stay with that alone. They must have no game open.
 */
bool host_forget_player(const Paths *paths, const char *key, Error *error);

#endif
