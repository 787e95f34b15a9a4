/* The campaign's ending: the map of each floor in turn, as the lamps that were lit there answer. */
#ifndef DIMHALL_SCREENS_PLAY_RELIGHT_SCREEN_H
#define DIMHALL_SCREENS_PLAY_RELIGHT_SCREEN_H

#include "screens/screen.h"

/* Only for a finished solo run. It closes by itself after the first floor. */
extern const ScreenDef relight_screen;

#endif
