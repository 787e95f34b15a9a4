/* The choice of skill that begins a new campaign. */
#ifndef DIMHALL_SCREENS_MENUS_SKILL_SCREEN_H
#define DIMHALL_SCREENS_MENUS_SKILL_SCREEN_H

#include "screens/screen.h"

extern const ScreenDef skill_screen;

#endif
