/* The menus that lead to others: their rooms, their games, and the levels of a host. */
#ifndef DIMHALL_SCREENS_MENUS_LOBBY_SCREENS_H
#define DIMHALL_SCREENS_MENUS_LOBBY_SCREENS_H

#include "screens/screen.h"

extern const ScreenDef rooms_screen;
extern const ScreenDef host_levels_screen;

/* The list of games that are being played, from which one is chosen to watch. */
extern const ScreenDef watch_screen;

#endif
