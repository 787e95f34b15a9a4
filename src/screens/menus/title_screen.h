/* The banner and the main menu, over a game that the bot plays. */
#ifndef DIMHALL_SCREENS_MENUS_TITLE_SCREEN_H
#define DIMHALL_SCREENS_MENUS_TITLE_SCREEN_H

#include "screens/screen.h"

extern const ScreenDef title_screen;

#endif
