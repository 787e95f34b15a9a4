/* --cast: films a recording as an asciicast of version 2. */
#ifndef DIMHALL_APP_COMMANDS_COMMAND_CAST_H
#define DIMHALL_APP_COMMANDS_COMMAND_CAST_H

#include "campaign/paths.h"
#include "config/settings.h"

/*
 * The window is $COLUMNS by $LINES, or else 80x24. Fails, leaving any file at `cast_path` as it
 * was, if the recording cannot be read or does not hold.
 */
bool command_cast_run(const char *cast_path, const char *recording_path, const Paths *paths,
                      const Settings *settings, Error *error);

#endif
