/* The panel that leads into the day's descent, and the one that ends any descent. */
#ifndef DIMHALL_SCREENS_MENUS_DESCENT_SCREENS_H
#define DIMHALL_SCREENS_MENUS_DESCENT_SCREENS_H

#include "base/date.h"
#include "campaign/run.h"
#include "screens/screen.h"

extern const ScreenDef daily_screen;
extern const ScreenDef descent_over_screen;

/* For MenuAction.change_game: begins an endless descent, on a new seed unless one was given. */
void descent_begin_endless(GameFlow *flow);

/* Asks before beginning such a run, which it takes over. */
void descent_offer_daily(const ScreenContext *context, Run *run);

const Omen *descent_omen_of(Date date);

#endif
