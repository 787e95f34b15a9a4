/* --autoplay --headless: the bot plays flat out, with no terminal. */
#ifndef DIMHALL_APP_COMMAND_HEADLESS_H
#define DIMHALL_APP_COMMAND_HEADLESS_H

#include "campaign/run.h"

#include <stdio.h>

/*
 * Plays on from `run`, which it frees, printing a line for each floor until one is not won.
 * It fails only if a floor cannot be read.
 */
bool command_headless_run(FILE *stream, Run *run, const Paths *paths, Error *error);

#endif
