/* The panels that end a floor: its tally, a death, and the ending of the run. */
#ifndef DIMHALL_SCREENS_PLAY_RESULT_SCREENS_H
#define DIMHALL_SCREENS_PLAY_RESULT_SCREENS_H

#include "screens/screen.h"

extern const ScreenDef tally_screen;
extern const ScreenDef death_screen;
extern const ScreenDef ending_screen;

/* What an episode tells before a floor. */
extern const ScreenDef page_screen;

#endif
