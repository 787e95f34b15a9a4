/* What a key does when the top screen has no use for it. */
#ifndef DIMHALL_SCREENS_HOTKEYS_H
#define DIMHALL_SCREENS_HOTKEYS_H

#include "screens/screen.h"

/* Does nothing for an action that is held, or that makes no sense on the top screen. */
void hotkeys_perform(const ScreenContext *context, Action action);

#endif
