/* The menu that Esc opens during a game. */
#ifndef DIMHALL_SCREENS_MENUS_GAME_MENU_SCREEN_H
#define DIMHALL_SCREENS_MENUS_GAME_MENU_SCREEN_H

#include "screens/screen.h"

extern const ScreenDef game_menu_screen;

#endif
