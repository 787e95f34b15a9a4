/* Settles what a visitor to a host is called. */
#ifndef DIMHALL_HOST_HOST_VISITOR_H
#define DIMHALL_HOST_HOST_VISITOR_H

#include "base/player_name.h"
#include "campaign/paths.h"

/*
 * Claims `name` for the visitor's key. If it is another's, it becomes one that the key has or can
 * have. A directory from before names had owners first gives each key its name, the oldest first.
 */
void host_visitor_settle_name(PlayerName *name, const Paths *paths);

/* Gives the keys of such a directory their names. Does nothing to any other. */
void host_visitor_migrate_names(const Paths *paths);

/* What a key is called until it chooses: "lamp-" and the first digits of its id. */
PlayerName host_visitor_default_name(const char *key, int digits);

enum { DEFAULT_NAME_DIGITS = 4 };

/* The name in the settings of a key's home, or else its default. */
PlayerName host_visitor_name_of_home(const char *home);

#endif
