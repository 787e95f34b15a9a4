/* The menus that save, load and delete games. */
#ifndef DIMHALL_SCREENS_MENUS_SAVE_SCREENS_H
#define DIMHALL_SCREENS_MENUS_SAVE_SCREENS_H

#include "screens/screen.h"

extern const ScreenDef save_screen;
extern const ScreenDef load_screen;

#endif
