/* A host's events: what each is, its board, and the way into it. */
#ifndef DIMHALL_SCREENS_MENUS_EVENT_SCREEN_H
#define DIMHALL_SCREENS_MENUS_EVENT_SCREEN_H

#include "screens/screen.h"

/* It begins on the event of the run in hand, or else on the first. */
extern const ScreenDef event_screen;

#endif
