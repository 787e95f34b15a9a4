/* The menus that lead to a room, or to one of a host's own levels. */
#ifndef DIMHALL_SCREENS_MENUS_LOBBY_SCREENS_H
#define DIMHALL_SCREENS_MENUS_LOBBY_SCREENS_H

#include "screens/screen.h"

extern const ScreenDef rooms_screen;
extern const ScreenDef host_levels_screen;

#endif
