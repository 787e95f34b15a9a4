/* The list of games that are being played, from which one is chosen to watch. */
#ifndef DIMHALL_SCREENS_MENUS_WATCH_SCREEN_H
#define DIMHALL_SCREENS_MENUS_WATCH_SCREEN_H

#include "screens/screen.h"

extern const ScreenDef watch_screen;

#endif
