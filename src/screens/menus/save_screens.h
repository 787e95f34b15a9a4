/* The menus that save, load and delete games. */
#ifndef DIMHALL_SCREENS_MENUS_SAVE_SCREENS_H
#define DIMHALL_SCREENS_MENUS_SAVE_SCREENS_H

#include "screens/screen.h"

extern const ScreenDef save_screen;
extern const ScreenDef load_screen;

/* For MenuAction.choose: loads the game in a slot. */
void save_screens_load(Screen *screen, int slot);

/* Asks which run should give up its autosave, when a game begins and all the slots are in use. */
extern const ScreenDef autosaves_full_screen;

#endif
