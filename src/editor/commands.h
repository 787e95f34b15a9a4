/* The editor's commands, each with its key, and the menu that lists them. */
#ifndef DIMHALL_EDITOR_COMMANDS_H
#define DIMHALL_EDITOR_COMMANDS_H

#include "screens/screen.h"

/* The key of a command that is given with Ctrl, or of one that only the menu has. */
enum {
    COMMAND_KEY_SAVE = 0x200000,
    COMMAND_KEY_EPISODE,
    COMMAND_KEY_FROM_START,
    COMMAND_KEY_PUBLISH
};

/* False if the key has no command. */
bool commands_perform(const ScreenContext *context, Key key);

#endif
