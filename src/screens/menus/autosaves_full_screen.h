/* Asks which run should give up its autosave, when a game begins and all the slots are in use. */
#ifndef DIMHALL_SCREENS_MENUS_AUTOSAVES_FULL_SCREEN_H
#define DIMHALL_SCREENS_MENUS_AUTOSAVES_FULL_SCREEN_H

#include "screens/screen.h"

extern const ScreenDef autosaves_full_screen;

#endif
