/* The menus of an episode: its floors, their order, and its texts. */
#ifndef DIMHALL_EDITOR_EPISODE_EPISODE_SCREENS_H
#define DIMHALL_EDITOR_EPISODE_EPISODE_SCREENS_H

#include "screens/screen.h"

/* Opens the first of them, or says why the level is in no episode. */
void episode_screens_open(const ScreenContext *context);

#endif
