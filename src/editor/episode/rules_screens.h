/* The menus in which an episode adds enemies and changes the rules. */
#ifndef DIMHALL_EDITOR_EPISODE_RULES_SCREENS_H
#define DIMHALL_EDITOR_EPISODE_RULES_SCREENS_H

#include "screens/screen.h"

extern const ScreenDef episode_rules_screen;

/*
 * Call it after any change to the episode. It brings the editor up to date, and tells of the error
 * unless the change `is_made`, which it returns.
 */
bool rules_screens_report(const ScreenContext *context, bool is_made, const Error *error);

#endif
