/* --dump: prints one view as lines of text, with no terminal. */
#ifndef DIMHALL_APP_COMMANDS_COMMAND_DUMP_H
#define DIMHALL_APP_COMMANDS_COMMAND_DUMP_H

#include "config/settings.h"
#include "game/game.h"

#include <stdio.h>

/*
 * Prints what the first player sees, in `cols` by `rows` cells, which are positive. It is plain
 * ASCII unless the settings ask for more; then it is UTF-8, with colour as SGR sequences.
 */
void command_dump_run(FILE *stream, const Game *game, const Settings *settings, int cols, int rows);

#endif
