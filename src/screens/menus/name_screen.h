/* The panel in which a player types their name. */
#ifndef DIMHALL_SCREENS_MENUS_NAME_SCREEN_H
#define DIMHALL_SCREENS_MENUS_NAME_SCREEN_H

#include "screens/screen.h"

extern const ScreenDef name_screen;

#endif
