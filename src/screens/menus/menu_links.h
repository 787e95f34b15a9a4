/* Lines that several menus share. */
#ifndef DIMHALL_SCREENS_MENUS_MENU_LINKS_H
#define DIMHALL_SCREENS_MENUS_MENU_LINKS_H

#include "screens/widgets/menu.h"

/* Load, Play together, Watch, Settings, Keys and Best scores. */
void menu_add_common_links(const ScreenContext *context, Menu *menu);

/* Leaves the game, or the room, for the title screen. */
void menu_add_title_link(const ScreenContext *context, Menu *menu);

/* Ends the program. */
void menu_add_quit(Menu *menu);

#endif
