/* The panel of a paused game. */
#ifndef DIMHALL_SCREENS_PLAY_PAUSE_SCREEN_H
#define DIMHALL_SCREENS_PLAY_PAUSE_SCREEN_H

#include "screens/screen.h"

extern const ScreenDef pause_screen;

#endif
