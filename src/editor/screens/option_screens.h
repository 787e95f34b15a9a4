/* The menus for the options of the thing at the cursor, and for the level's settings. */
#ifndef DIMHALL_EDITOR_SCREENS_OPTION_SCREENS_H
#define DIMHALL_EDITOR_SCREENS_OPTION_SCREENS_H

#include "screens/screen.h"

extern const ScreenDef thing_options_screen;
extern const ScreenDef level_settings_screen;

#endif
