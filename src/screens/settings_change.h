/* Applies a change that was made in a menu, and keeps it in the settings file. */
#ifndef DIMHALL_SCREENS_SETTINGS_CHANGE_H
#define DIMHALL_SCREENS_SETTINGS_CHANGE_H

#include "screens/screen.h"

/* The change holds for this game even if the file cannot be written. The player is told of that. */
void settings_change(const ScreenContext *context, const Settings *changed);

#endif
