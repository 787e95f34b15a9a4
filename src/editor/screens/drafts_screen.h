/* Asks what is to become of unsaved work, when it is not plain that it should just come back. */
#ifndef DIMHALL_EDITOR_SCREENS_DRAFTS_SCREEN_H
#define DIMHALL_EDITOR_SCREENS_DRAFTS_SCREEN_H

#include "screens/screen.h"

extern const ScreenDef drafts_screen;

#endif
