/* --check: validates levels, and prints a line about each. */
#ifndef DIMHALL_APP_COMMANDS_COMMAND_CHECK_H
#define DIMHALL_APP_COMMANDS_COMMAND_CHECK_H

#include "app/options.h"
#include "campaign/paths.h"

/* Prints a line for each good floor and a message for each bad one. True if all were good. */
bool command_check_run(const Options *options, const Paths *paths);

#endif
