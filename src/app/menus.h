/* The panel that each mode shows, and what its lines do. */
#ifndef DIMHALL_APP_MENUS_H
#define DIMHALL_APP_MENUS_H

#include "app/play.h"

/* False if the mode has none. */
bool menus_build(const Play *play, Panel *panel);

/* A key that goes down, or a click, while a panel is up. */
void menus_key(Play *play, const KeyEvent *event, Action action);
void menus_click(Play *play, int col, int row);

#endif
