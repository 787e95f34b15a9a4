/* The run that the command line names, by LEVEL, --descent, --daily, --floor, --skill and --at. */
#ifndef DIMHALL_APP_COMMANDS_COMMAND_LINE_RUN_H
#define DIMHALL_APP_COMMANDS_COMMAND_LINE_RUN_H

#include "app/options.h"
#include "campaign/run.h"

/* The caller frees it. NULL on failure. Warnings and errors are printed on standard error. */
Run *command_line_run_begin(const Options *options, const Paths *paths, uint64_t seed);

#endif
