/* Playing in the terminal: from the title, on a level, from a save, in a room or as a spectator. */
#ifndef DIMHALL_APP_COMMANDS_COMMAND_PLAY_H
#define DIMHALL_APP_COMMANDS_COMMAND_PLAY_H

#include "app/options.h"
#include "campaign/paths.h"

/* Returns the exit status, having printed any failure. */
int command_play_run(const Options *options, const Paths *paths, const Settings *settings);

#endif
