/* Puts a player's solo runs in the log of scores, at the moments when they count. */
#ifndef DIMHALL_SCREENS_GAME_RESULTS_H
#define DIMHALL_SCREENS_GAME_RESULTS_H

#include "screens/screen.h"

/* Call it as a session starts. A new daily is logged at once, which uses up the day's first try. */
bool game_results_begin(const ScreenContext *context, bool is_new_run, Error *error);

/* Call it when the run has gone on to another floor. */
void game_results_enter_floor(const ScreenContext *context);

/* Call it when a floor has been won or lost. */
bool game_results_end_floor(const ScreenContext *context, Error *error);

/* Call it before the session is left. A descent is logged as far as it has got. */
void game_results_leave(const ScreenContext *context);

#endif
