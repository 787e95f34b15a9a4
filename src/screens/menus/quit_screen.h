/* The question before leaving the program. It says whether the game could be saved. */
#ifndef DIMHALL_SCREENS_MENUS_QUIT_SCREEN_H
#define DIMHALL_SCREENS_MENUS_QUIT_SCREEN_H

#include "screens/screen.h"

extern const ScreenDef quit_screen;

#endif
