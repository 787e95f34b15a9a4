#include "screens/menus/menu_links.h"

#include "screens/game_switch.h"
#include "screens/menus/lobby_screens.h"
#include "screens/menus/save_screens.h"
#include "screens/menus/scores_screen.h"
#include "screens/menus/watch_screen.h"
#include "screens/settings/bindings_screen.h"
#include "screens/settings/settings_screen.h"

void menu_add_common_links(const ScreenContext *context, Menu *menu)
{
    if (save_slots_exist(context->slots))
        menu_add_link(menu, "Load", &load_screen);
    menu_add_link(menu, "Play together", &rooms_screen);
    menu_add_link(menu, "Watch", &watch_screen);
    menu_add_link(menu, "Settings", &settings_screen);
    menu_add_link(menu, "Keys", &bindings_screen);
    menu_add_link(menu, "Best scores", &scores_screen);
}

static void leave_for_title(Screen *screen, int unused)
{
    (void)unused;
    game_switch_to_title(screen->context);
}

void menu_add_title_link(const ScreenContext *context, Menu *menu)
{
    const Session *session = context->session;
    const bool is_in_room = session_is_multiplayer(session) && !session_is_spectating(session);
    const char *label = is_in_room ? "Leave the room" : "Title screen";

    menu_add(menu, label, "", (MenuAction){.choose = leave_for_title});
}

static void quit(Screen *screen, int unused)
{
    (void)unused;
    game_switch_to_shell(screen->context);
}

void menu_add_quit(Menu *menu)
{
    menu_add(menu, "Quit", "", (MenuAction){.choose = quit});
}
