/* The bottom of the stack: the view of the session. Where play cannot go on, it opens a panel. */
#ifndef DIMHALL_SCREENS_PLAY_GAME_SCREEN_H
#define DIMHALL_SCREENS_PLAY_GAME_SCREEN_H

#include "screens/screen.h"

extern const ScreenDef game_screen;

#endif
