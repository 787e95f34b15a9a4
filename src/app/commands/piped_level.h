/* Reads the level named "-" from standard input. */
#ifndef DIMHALL_APP_COMMANDS_PIPED_LEVEL_H
#define DIMHALL_APP_COMMANDS_PIPED_LEVEL_H

#include "app/options.h"

/*
 * Fills `data`, which the caller frees, if the command line names that level; otherwise zeroes it.
 * For play, standard input is then the terminal again, if there is one. Fails if reading does.
 */
bool piped_level_read(FileData *data, const Options *options, Error *error);

#endif
