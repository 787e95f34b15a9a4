/* The menus in which a player changes the settings, the keys and their name. */
#ifndef DIMHALL_SCREENS_SETTINGS_SETTINGS_SCREENS_H
#define DIMHALL_SCREENS_SETTINGS_SETTINGS_SCREENS_H

#include "screens/screen.h"

extern const ScreenDef settings_screen;

extern const ScreenDef bindings_screen;

/* The panel in which a player types their name. */
extern const ScreenDef name_screen;

#endif
