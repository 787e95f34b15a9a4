/* The list of games that are being played, from which one is chosen to watch. */
#ifndef DIMHALL_SCREENS_MENUS_WATCH_SCREEN_H
#define DIMHALL_SCREENS_MENUS_WATCH_SCREEN_H

#include "screens/screen.h"

extern const ScreenDef watch_screen;

/* Tells a watcher that the game has gone, and takes them back to the list. */
void watch_screen_after_game_ends(const ScreenContext *context);

#endif
