/* The menus for the options of the thing at the cursor, and for the level's settings. */
#ifndef DIMHALL_EDITOR_SCREENS_OPTION_SCREENS_H
#define DIMHALL_EDITOR_SCREENS_OPTION_SCREENS_H

#include "base/vfs.h"
#include "screens/screen.h"

extern const ScreenDef thing_options_screen;
extern const ScreenDef level_settings_screen;

/* The word `step` after `value` in a list that ends with NULL. Between its ends comes "". */
const char *option_screens_step(const char *const words[], const char *value, int step);

/* The same among names. */
const char *option_screens_step_list(const NameList *list, const char *value, int step);

#endif
