/* Bans and mutes. Each is an empty file in the key's home. */
#ifndef DIMHALL_HOST_HOST_SANCTIONS_H
#define DIMHALL_HOST_HOST_SANCTIONS_H

#include "campaign/paths.h"

typedef enum { SANCTION_BAN, SANCTION_MUTE, SANCTION_COUNT } Sanction;

/* "banned" and "muted", which are also the names of the files. */
extern const char *const sanction_names[SANCTION_COUNT];

/* False for an empty `home`, which is a guest's. */
bool host_sanction_is_on(const char *home, Sanction sanction);

bool host_sanction_set(const char *home, Sanction sanction, bool is_on, Error *error);

#endif
