/* The levels that a host has put in its directory, for the menus to offer. */
#ifndef DIMHALL_HOST_HOST_LEVELS_H
#define DIMHALL_HOST_HOST_LEVELS_H

#include "campaign/paths.h"
#include "level/level.h"

enum { MAX_HOST_LEVELS = 16 };

typedef struct {
    char files[MAX_HOST_LEVELS][LEVEL_NAME_CAPACITY]; /* in Paths.levels; they may hold any bytes */
    int count;
} HostLevels;

/* The first few, by name. There are none unless the game is hosted. */
void host_levels_list(HostLevels *levels, const Paths *paths);

#endif
