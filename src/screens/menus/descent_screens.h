/* The panel that leads into the day's descent, and the one that ends any descent. */
#ifndef DIMHALL_SCREENS_MENUS_DESCENT_SCREENS_H
#define DIMHALL_SCREENS_MENUS_DESCENT_SCREENS_H

#include "screens/screen.h"

extern const ScreenDef daily_screen;
extern const ScreenDef descent_over_screen;

/* For MenuAction.choose: begins an endless descent, on a new seed unless one was given. */
void descent_begin_endless(Screen *screen, int unused);

/* True if to begin `run` would use up the player's first try at a daily. */
bool descent_uses_first_try(const Paths *paths, const PlayerName *player, const Run *run);

/* Asks before beginning such a run, which it takes over. */
void descent_offer_daily(const ScreenContext *context, Run *run);

#endif
