/* The menus that begin, pause and leave a game, and the lines that other menus share with them. */
#ifndef DIMHALL_SCREENS_MENUS_GAME_MENUS_H
#define DIMHALL_SCREENS_MENUS_GAME_MENUS_H

#include "screens/widgets/menu.h"

/* Load, Play together, Watch, Settings, Keys and Best scores. */
void menu_add_common_links(const ScreenContext *context, Menu *menu);

/* Leaves the game, or the room, for the title screen. */
void menu_add_title_link(const ScreenContext *context, Menu *menu);

/* Ends the program. */
void menu_add_quit(Menu *menu);

/* The choice of skill that begins a new campaign. */
extern const ScreenDef skill_screen;

/* The menu that Esc opens during a game. */
extern const ScreenDef game_menu_screen;

extern const ScreenDef pause_screen;

/* The question before leaving the program. It says whether the game could be saved. */
extern const ScreenDef quit_screen;

#endif
