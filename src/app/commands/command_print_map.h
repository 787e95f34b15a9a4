/* --print-map: prints the grid of each floor as it was read. */
#ifndef DIMHALL_APP_COMMANDS_COMMAND_PRINT_MAP_H
#define DIMHALL_APP_COMMANDS_COMMAND_PRINT_MAP_H

#include "app/options.h"

/* Warnings and errors go to standard error. False if any floor cannot be read. */
bool command_print_map_run(const Options *options, const Paths *paths);

#endif
