/* Moving about in a panel, and doing what its lines say. */
#ifndef DIMHALL_APP_MENUS_H
#define DIMHALL_APP_MENUS_H

#include "app/play.h"

/* A key that goes down while a panel is up. False if it means nothing to the panel. */
bool menus_key(Play *play, const KeyEvent *event, Action action);

void menus_click(Play *play, int col, int row);

/* The change holds for this game even if it cannot be kept for the next. */
void menus_change_settings(Play *play, const Settings *changed);

#endif
