/* A panel that tells the player something, such as what has gone wrong. */
#ifndef DIMHALL_SCREENS_WIDGETS_NOTICE_SCREEN_H
#define DIMHALL_SCREENS_WIDGETS_NOTICE_SCREEN_H

#include "screens/screen.h"

extern const ScreenDef notice_screen;

/* Copies `text`, which is printable but for any newlines. `title` is a literal. */
void notice_screen_tell(const ScreenContext *context, const char *title, const char *text);

/* Tells of a fault, and puts it in a host's log. */
void notice_screen_open(const ScreenContext *context, const char *text);

/* Shows a host's message of the day. Does nothing if there is none. */
void notice_screen_show_motd(const ScreenContext *context);

#endif
