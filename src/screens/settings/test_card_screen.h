/* The page of Settings on which the player picks glyphs and colours by eye, for this terminal. */
#ifndef DIMHALL_SCREENS_SETTINGS_TEST_CARD_SCREEN_H
#define DIMHALL_SCREENS_SETTINGS_TEST_CARD_SCREEN_H

#include "screens/screen.h"

extern const ScreenDef test_card_screen;

#endif
