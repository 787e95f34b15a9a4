/* A panel that tells the player what has gone wrong. */
#ifndef DIMHALL_SCREENS_NOTICE_SCREEN_H
#define DIMHALL_SCREENS_NOTICE_SCREEN_H

#include "screens/screen.h"

extern const ScreenDef notice_screen;

/* Copies `text`, which is printable. */
void notice_screen_open(const ScreenContext *context, const char *text);

/* Tells of any saves that have been set aside or skipped. Does nothing if there are none. */
void notice_screen_report_saves(const ScreenContext *context);

#endif
