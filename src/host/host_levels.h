/* The levels that a host has put in its directory, for the menus to offer. */
#ifndef DIMHALL_HOST_HOST_LEVELS_H
#define DIMHALL_HOST_HOST_LEVELS_H

#include "base/vfs.h"
#include "campaign/paths.h"

/*
 * Names in Paths.levels, in order; they may hold any bytes. The level of an event is left out until
 * that has closed. There are none unless the game is hosted. The caller must name_list_free them.
 */
NameList host_levels_list(const Paths *paths);

#endif
