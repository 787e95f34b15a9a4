/* The editor's main screen, which takes its keys and the mouse. */
#ifndef DIMHALL_EDITOR_SCREENS_EDITOR_SCREEN_H
#define DIMHALL_EDITOR_SCREENS_EDITOR_SCREEN_H

#include "screens/screen.h"

extern const ScreenDef editor_screen;

#endif
