/* Running as a public game account, for whoever sshd lets in. dimhall-ssh(7) has the recipe. */
#ifndef DIMHALL_APP_HOSTED_ACCOUNT_H
#define DIMHALL_APP_HOSTED_ACCOUNT_H

#include "base/player_name.h"
#include "campaign/paths.h"

enum {
    HOSTED_MAX_COLS = 200,
    HOSTED_MAX_ROWS = 60,
    HOSTED_DEFAULT_PLAYERS = 50,
    HOSTED_DEFAULT_IDLE_SECONDS = 600,
    HOSTED_GAMES_PER_KEY = 4,
    HOSTED_MAX_KEYS = 10000, /* after those, newcomers are guests */
};

/*
 * Drops every variable that could steer the program, takes one of the seats until the process ends,
 * and fills in the paths, all of which that are written lie under `directory`. A guest's paths have
 * no settings or state. `name` is for a player who has not chosen one.
 */
bool hosted_enter(Paths *paths, PlayerName *name, const char *directory, int max_players,
                  const char *program, Error *error);

#endif
