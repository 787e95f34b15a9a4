/* Running as a public game account, for whoever sshd lets in, as dimhall-hosting(7) describes. */
#ifndef DIMHALL_HOST_HOST_ACCOUNT_H
#define DIMHALL_HOST_HOST_ACCOUNT_H

#include "base/player_name.h"
#include "campaign/paths.h"

enum {
    MAX_HOSTED_COLS = 200,
    MAX_HOSTED_ROWS = 60,
    DEFAULT_HOSTED_PLAYERS = 50,
    DEFAULT_HOSTED_IDLE_SECONDS = 600,
};

/* The paths of a guest, for a command that only looks at the host. It empties the environment. */
bool host_account_find_paths(Paths *paths, const char *directory, const char *program,
                             Error *error);

typedef struct {
    const char *directory;
    int max_players;
    const char *player_variable; /* in which a trusted front names the visitor; or NULL */
} HostSetup;

/*
 * Drops every variable that could steer the program, ignores SIGXFSZ, and takes one of the host's
 * seats until the process ends. It fills in `paths`, so that all that is written lies under
 * `directory`, and `name`. From then on errors name no directories.
 *
 * A guest's paths have no settings or state. A visitor with no key is a guest. So is one whose home
 * cannot be made, as on a full disk, who is told why on standard error.
 * Fails if `directory` is unusable, the doors are closed, the key is banned, or the host or the key
 * has too many games open.
 */
bool host_account_enter(Paths *paths, PlayerName *name, HostSetup setup, const char *program,
                        Error *error);

#endif
