/* The run that the command line names, by LEVEL, --descent, --daily, --floor, --skill and --at. */
#ifndef DIMHALL_APP_COMMANDS_COMMAND_LINE_RUN_H
#define DIMHALL_APP_COMMANDS_COMMAND_LINE_RUN_H

#include "app/options.h"
#include "campaign/run.h"

/* The caller frees it. NULL on failure. Warnings and errors are printed on standard error. */
Run *command_line_run_begin(const Options *options, const Paths *paths, uint64_t seed);

/*
 * Reads standard input into `data`, which the caller frees, if the command line names the level
 * "-"; otherwise zeroes it. For play, standard input is then the terminal again, if there is one.
 * Fails if reading does.
 */
bool command_line_run_read_piped(FileData *data, const Options *options, Error *error);

#endif
