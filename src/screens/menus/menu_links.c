#include "screens/menus/menu_links.h"

#include "screens/menus/lobby_screens.h"
#include "screens/menus/save_screens.h"
#include "screens/menus/scores_screen.h"
#include "screens/menus/watch_screen.h"
#include "screens/settings/bindings_screen.h"
#include "screens/settings/settings_screen.h"
#include "session/flow/game_switch.h"

void menu_add_common_links(const ScreenContext *context, Menu *menu)
{
    if (save_slots_exist(context->flow->slots))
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
    game_switch_to_title(screen->context->flow);
}

void menu_add_title_link(const ScreenContext *context, Menu *menu)
{
    const Session *session = &context->flow->session;
    const bool is_in_room = session_is_multiplayer(session) && !session_is_spectating(session);
    const char *label = is_in_room ? "Leave the room" : "Title screen";

    menu_add(menu, label, "", (MenuAction){.choose = leave_for_title});
}

static void quit(Screen *screen, int unused)
{
    (void)unused;
    game_switch_to_shell(screen->context->flow);
}

void menu_add_quit(Menu *menu)
{
    menu_add(menu, "Quit", "", (MenuAction){.choose = quit});
}
