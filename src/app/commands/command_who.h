/* --who: prints the games being played, as tab-separated lines under a header. */
#ifndef DIMHALL_APP_COMMANDS_COMMAND_WHO_H
#define DIMHALL_APP_COMMANDS_COMMAND_WHO_H

#include "campaign/paths.h"

#include <stdio.h>

void command_who_run(FILE *stream, const Paths *paths);

#endif
