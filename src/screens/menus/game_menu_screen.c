#include "screens/menus/game_menu_screen.h"

#include "screens/menus/menu_links.h"
#include "screens/menus/save_screens.h"
#include "screens/menus/skill_screen.h"
#include "session/flow/game_switch.h"

static void restart(Screen *screen, int unused)
{
    (void)unused;
    game_switch_to_restart(screen->context->flow);
}

static bool can_restart(const Session *session)
{
    return session_is_played(session) && !session_is_multiplayer(session) &&
           session->run->source[0] != '\0';
}

static void build_menu(const Screen *screen, Menu *menu)
{
    const ScreenContext *context = screen->context;

    menu->panel.title = "MENU";
    menu_add(menu, "Resume", "", (MenuAction){.choose = menu_resume_game});
    if (autosave_applies(&context->flow->autosave) && !run_is_descent(context->flow->session.run))
        menu_add_link(menu, "Save", &save_screen);
    menu_add_common_links(context, menu);
    if (can_restart(&context->flow->session))
        menu_add(menu, "Restart the level", "", (MenuAction){.choose = restart});
    menu_add_link(menu, "New game", &skill_screen);
    menu_add_title_link(context, menu);
    menu_add_quit(menu);
}

const ScreenDef game_menu_screen = {MENU_HANDLERS, .build_menu = build_menu};
