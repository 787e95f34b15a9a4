/* Shows every thing as its picture, for one to become the brush. */
#ifndef DIMHALL_EDITOR_SCREENS_PICKER_SCREEN_H
#define DIMHALL_EDITOR_SCREENS_PICKER_SCREEN_H

#include "screens/screen.h"

extern const ScreenDef picker_screen;

#endif
