/* Applies a change that was made in a menu, and keeps it in a file. */
#ifndef DIMHALL_SCREENS_SETTINGS_SETTINGS_CHANGE_H
#define DIMHALL_SCREENS_SETTINGS_SETTINGS_CHANGE_H

#include "screens/screen.h"

/* The change holds for this game even if the file cannot be written. The player is told of that. */
void settings_change(const ScreenContext *context, const Settings *changed);

/*
 * Remembers up to CHOOSABLE_SETTING_COUNT choices for a terminal, as settings_change does other
 * changes. They replace what the command line gave. "auto" is forgotten, if that comes to the same.
 */
void settings_change_for_terminal(const ScreenContext *context, const TerminalChoice choices[],
                                  int count);

#endif
