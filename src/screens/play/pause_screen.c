#include "screens/play/pause_screen.h"

#include "screens/widgets/menu.h"
#include "session/flow/game_flow.h"

static void add_lenses(const Screen *screen, Menu *menu)
{
    const Player *player = run_player(screen->context->flow->session.run);

    for (LensKind lens = 0; lens < LENS_COUNT; lens++) {
        if (player_has_lens(player, lens))
            panel_add(&menu->panel, lens_info[lens].title, lens_info[lens].effect);
    }
    if (player->inventory.lenses != 0)
        menu_add_gap(menu);
}

static void build_menu(const Screen *screen, Menu *menu)
{
    char keys[KEY_LIST_CAPACITY];

    keymap_describe(screen->context->keymap, ACTION_PAUSE, 1, keys);
    menu->panel.title = "PAUSED";
    if (session_is_multiplayer(&screen->context->flow->session))
        panel_add(&menu->panel, "The others play on", "");
    add_lenses(screen, menu);
    menu_add(menu, "Resume", keys, (MenuAction){.choose = menu_resume_game});
}

const ScreenDef pause_screen = {MENU_HANDLERS, .build_menu = build_menu, .allows_game_keys = true};
