/* The line on which a player types to the others in a room. */
#ifndef DIMHALL_SCREENS_PLAY_CHAT_SCREEN_H
#define DIMHALL_SCREENS_PLAY_CHAT_SCREEN_H

#include "screens/screen.h"

extern const ScreenDef chat_screen;

#endif
