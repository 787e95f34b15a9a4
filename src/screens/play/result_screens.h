/* The panels that end a floor: its tally, a death, and the ending of the run. */
#ifndef DIMHALL_SCREENS_PLAY_RESULT_SCREENS_H
#define DIMHALL_SCREENS_PLAY_RESULT_SCREENS_H

#include "campaign/run.h"
#include "screens/screen.h"
#include "screens/widgets/menu.h"

extern const ScreenDef tally_screen;
extern const ScreenDef death_screen;
extern const ScreenDef ending_screen;

/* Adds a line that names what killed the player, if the floor was lost. */
void result_screens_add_killer(Menu *menu, const Run *run);

#endif
