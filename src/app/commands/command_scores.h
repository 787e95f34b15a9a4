/* --scores: prints boards as tab-separated lines under a header. */
#ifndef DIMHALL_APP_COMMANDS_COMMAND_SCORES_H
#define DIMHALL_APP_COMMANDS_COMMAND_SCORES_H

#include "campaign/paths.h"

#include <stdio.h>

/*
 * An empty `board` means all of them. Bad lines of the log are told of on standard error. Fails if
 * the log cannot be read, or no board has had or could have that name.
 */
bool command_scores_run(FILE *stream, const char *board, const Paths *paths, Error *error);

#endif
