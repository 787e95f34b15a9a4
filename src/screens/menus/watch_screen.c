#include "screens/menus/watch_screen.h"

#include "base/string_append.h"
#include "screens/widgets/menu.h"
#include "screens/widgets/notice_screen.h"
#include "session/flow/game_switch.h"
#include "session/sources/watch_source.h"

static void free_list(Screen *screen)
{
    presence_list_free(screen->state);
}

static void list_games(Screen *screen)
{
    PresenceList *list = screen->state;

    presence_list_free(list);
    *list = presence_list_games(screen->context->paths);
}

static void watch(Screen *screen, int pid)
{
    game_switch_to_watching(screen->context->flow, pid);
}

static void add_game(Menu *menu, const Presence *player)
{
    enum { DESCRIPTION_COLS = 54 };
    char text[PANEL_TEXT_CAPACITY] = "";

    if (!watch_source_is_allowed(player)) {
        panel_add(&menu->panel, player->player.text, "allows no watchers");
        return;
    }
    string_append(text, sizeof text, "%s, %s", player->game, player->level_name);
    text_cut(text, DESCRIPTION_COLS);
    menu_add(menu, player->player.text, text,
             (MenuAction){.choose = watch, .argument = player->pid});
}

static void build_menu(const Screen *screen, Menu *menu)
{
    enum { MAX_SHOWN = MAX_PANEL_LINES - 2 };
    const PresenceList *list = screen->state;

    menu->panel.title = "WATCH";
    for (int i = 0; i < int_min(list->count, MAX_SHOWN); i++)
        add_game(menu, &list->presences[i]);
    if (list->count == 0)
        panel_add(&menu->panel, "Nobody else is playing just now.", "");
    menu_add_gap(menu);
    menu_add_back(menu);
}

const ScreenDef watch_screen = {
    MENU_HANDLERS,       .build_menu = build_menu, .state_size = sizeof(PresenceList),
    .enter = list_games, .refresh = list_games,    .free = free_list,
};
