/* --headless: the bot or a recording plays flat out, with no terminal. */
#ifndef DIMHALL_APP_COMMANDS_COMMAND_HEADLESS_H
#define DIMHALL_APP_COMMANDS_COMMAND_HEADLESS_H

#include "campaign/recording/recorder.h"

#include <stdio.h>

/* A descent has no end, so the bot stops after this floor. */
enum { HEADLESS_LAST_DESCENT_FLOOR = 10 };

/*
 * Plays on from `run`, which it frees, printing a line for each floor until one is not won. It
 * records the game unless `recorder` is NULL. Fails if a floor cannot be read or recorded.
 */
bool command_headless_run(FILE *stream, Run *run, const Paths *paths, const RecorderSetup *recorder,
                          Error *error);

/* Prints the same lines of a recording, unless `stream` is NULL. Fails unless it holds. */
bool command_headless_replay(FILE *stream, const char *path, const Paths *paths, Error *error);

#endif
