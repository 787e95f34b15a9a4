/* Prints one view as lines of text, with no terminal. */
#ifndef DIMHALL_APP_COMMAND_DUMP_H
#define DIMHALL_APP_COMMAND_DUMP_H

#include "config/settings.h"
#include "game/game.h"

#include <stdio.h>

/* Plain ASCII unless the settings ask for more; then UTF-8, and colour as SGR sequences. */
void dump_view(FILE *stream, const Game *game, const Settings *settings, int cols, int rows);

#endif
