/* --diagnose: reports what the terminal and the link can do, and what would improve each. */
#ifndef DIMHALL_APP_COMMANDS_COMMAND_DIAGNOSE_H
#define DIMHALL_APP_COMMANDS_COMMAND_DIAGNOSE_H

#include "config/settings.h"

/* Probes the terminal and prints to standard output. Fails if there is no usable terminal. */
bool command_diagnose_run(const Settings *settings, Error *error);

#endif
