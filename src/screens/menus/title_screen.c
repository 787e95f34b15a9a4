#include "screens/menus/title_screen.h"

#include "host/host_levels.h"
#include "host/own_levels.h"
#include "screens/menus/descent_screens.h"
#include "screens/menus/lobby_screens.h"
#include "screens/menus/menu_links.h"
#include "screens/menus/quit_screen.h"
#include "screens/menus/skill_screen.h"
#include "screens/widgets/menu_format.h"
#include "session/flow/game_switch.h"
#include "ui/title_banner.h"

typedef struct {
    SlotList saves;
    bool has_other_levels, may_edit;
} TitleState;

static void enter(Screen *screen)
{
    const ScreenContext *context = screen->context;
    TitleState *state = screen->state;
    HostLevels levels;
    LevelList published;

    save_slots_list(context->flow->slots, &state->saves);
    host_levels_list(&levels, context->paths);
    own_levels_list_published(&published, context->paths);
    state->has_other_levels = levels.count + published.count > 0;
    state->may_edit = context->editor.state != NULL && own_levels_are_allowed(context->paths);
}

static void continue_game(Screen *screen, int unused)
{
    (void)unused;
    game_switch_to_newest_save(screen->context->flow);
}

static void add_host_rules(const ScreenContext *context, Menu *menu)
{
    enum { ROWS_WITH_GAP = 3, ROWS_FOR_BANNER = 7 };
    char idle_time[DATE_TEXT_CAPACITY];

    date_format_duration(context->flow->options.idle_seconds, idle_time);
    if (panel_rows(&menu->panel) + ROWS_WITH_GAP <= context->window->rows - ROWS_FOR_BANNER)
        menu_add_gap(menu);
    panel_add(&menu->panel,
              save_slots_exist(context->flow->slots) ? "Playing as" : "Guest, no saves",
              context->settings->name.text);
    panel_add(&menu->panel, "Dropped if idle for", idle_time);
}

static void build_menu(const Screen *screen, Menu *menu)
{
    const ScreenContext *context = screen->context;
    const TitleState *state = screen->state;
    const int newest = slot_list_to_continue(&state->saves);

    menu->panel.title = "";
    if (newest != NO_SLOT) {
        const SlotInfo *info = &state->saves.slots[newest];

        menu_add(menu, "Continue", info->has_heading ? info->heading.label : "",
                 (MenuAction){.choose = continue_game});
    }
    menu_add_link(menu, "New game", &skill_screen);
    menu_add_link(menu, "Daily descent", &daily_screen);
    menu_add(menu, "Endless descent", "", (MenuAction){.choose = descent_begin_endless});
    if (state->has_other_levels)
        menu_add_link(menu, "Other levels", &host_levels_screen);
    if (state->may_edit)
        menu_add_link(menu, "Level editor", context->editor.levels_screen);
    menu_add_common_links(context, menu);
    menu_add_quit(menu);
    if (context->paths->is_hosted)
        add_host_rules(context, menu);
    menu->panel.headroom =
        title_banner_rows(context->window->cols, context->window->rows, panel_rows(&menu->panel));
}

static void draw(const Screen *screen, const DrawTarget *target)
{
    Menu menu;

    menu_build(screen, &menu);
    title_banner_draw(&target->writer, panel_rows(&menu.panel));
    panel_draw(&menu.panel, &target->writer);
}

const ScreenDef title_screen = {
    .state_size = sizeof(TitleState),
    .enter = enter,
    .key = menu_key,
    .mouse = menu_mouse,
    .draw = draw,
    .build_menu = build_menu,
    .opens_on_escape = &quit_screen,
};
