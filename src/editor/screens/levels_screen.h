/* The menu of a player's own levels, from which the title screen opens the editor. */
#ifndef DIMHALL_EDITOR_SCREENS_LEVELS_SCREEN_H
#define DIMHALL_EDITOR_SCREENS_LEVELS_SCREEN_H

#include "screens/screen.h"

/* What the screens need in order to reach this editor, which is borrowed. */
EditorLink levels_screen_link(Editor *editor);

#endif
