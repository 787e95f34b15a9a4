/* The menu in which keys are bound to actions. */
#ifndef DIMHALL_SCREENS_SETTINGS_BINDINGS_SCREEN_H
#define DIMHALL_SCREENS_SETTINGS_BINDINGS_SCREEN_H

#include "screens/screen.h"

extern const ScreenDef bindings_screen;

#endif
