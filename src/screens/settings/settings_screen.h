/* The menu of settings. */
#ifndef DIMHALL_SCREENS_SETTINGS_SETTINGS_SCREEN_H
#define DIMHALL_SCREENS_SETTINGS_SETTINGS_SCREEN_H

#include "screens/screen.h"

extern const ScreenDef settings_screen;

#endif
