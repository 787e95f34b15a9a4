#include "screens/pause_screen.h"

#include "screens/menu.h"

static void build_menu(const Screen *screen, Menu *menu)
{
    char keys[KEY_LIST_CAPACITY];

    keymap_describe(screen->context->keymap, ACTION_PAUSE, 1, keys);
    menu->panel.title = "PAUSED";
    if (session_is_multiplayer(screen->context->session))
        panel_add(&menu->panel, "The others play on", "");
    menu_add(menu, "Resume", keys, (MenuAction){.choose = menu_resume_game});
}

const ScreenDef pause_screen = {MENU_HANDLERS, .build_menu = build_menu, .allows_game_keys = true};
