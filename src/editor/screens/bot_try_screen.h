/* Lets the bot play the level at speed, and marks its route on the plan. */
#ifndef DIMHALL_EDITOR_SCREENS_BOT_TRY_SCREEN_H
#define DIMHALL_EDITOR_SCREENS_BOT_TRY_SCREEN_H

#include "screens/screen.h"

void bot_try_screen_open(const ScreenContext *context);

#endif
