/* Step time: a solo game's clock runs, at its usual rate, only while the player acts. */
#ifndef DIMHALL_SCREENS_PLAY_STEP_TIME_H
#define DIMHALL_SCREENS_PLAY_STEP_TIME_H

#include "screens/screen.h"

/* True if the setting is on, and the player is playing alone. */
bool step_time_is_on(const ScreenContext *context);

/* True if it is on, and the game is waiting for the player. */
bool step_time_is_waiting(const ScreenContext *context);

#endif
