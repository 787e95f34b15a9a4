/* Where a visitor to a host takes a name, or makes two of their keys one player. */
#ifndef DIMHALL_SCREENS_MENUS_JOIN_SCREEN_H
#define DIMHALL_SCREENS_MENUS_JOIN_SCREEN_H

#include "screens/screen.h"

/* It is only for the title screen, since a game in hand would be saved to the old home. */
extern const ScreenDef join_screen;

#endif
