/* The boards of best scores, from which a run's recording can be watched. */
#ifndef DIMHALL_SCREENS_MENUS_SCORES_SCREEN_H
#define DIMHALL_SCREENS_MENUS_SCORES_SCREEN_H

#include "screens/screen.h"

/* It opens on the board of the run in hand, or else on today's daily, or else on the first. */
extern const ScreenDef scores_screen;

#endif
