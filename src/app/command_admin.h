/* --admin: a host's commands, from the shell. */
#ifndef DIMHALL_APP_COMMAND_ADMIN_H
#define DIMHALL_APP_COMMAND_ADMIN_H

#include "campaign/paths.h"

/* `words` are a command and its arguments. Returns the exit status, having printed any failure. */
int command_admin_run(char *const words[], int word_count, const Paths *paths);

#endif
