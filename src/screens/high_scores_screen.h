/* The table of best scores. */
#ifndef DIMHALL_SCREENS_HIGH_SCORES_SCREEN_H
#define DIMHALL_SCREENS_HIGH_SCORES_SCREEN_H

#include "screens/screen.h"

extern const ScreenDef high_scores_screen;

#endif
