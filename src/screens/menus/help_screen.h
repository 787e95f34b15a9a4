/* The list of what the keys do. */
#ifndef DIMHALL_SCREENS_MENUS_HELP_SCREEN_H
#define DIMHALL_SCREENS_MENUS_HELP_SCREEN_H

#include "screens/screen.h"

extern const ScreenDef help_screen;

#endif
