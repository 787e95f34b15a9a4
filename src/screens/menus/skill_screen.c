#include "screens/menus/skill_screen.h"

#include "screens/widgets/menu.h"
#include "session/flow/game_switch.h"

/* Only at first: coming back from a question keeps the player's own choice. */
static void choose_default(Screen *screen)
{
    bool *has_chosen = screen->state;

    if (!*has_chosen)
        screen->chosen_line = screen->context->flow->options.skill - MIN_SKILL;
    *has_chosen = true;
}

static void start_game(Screen *screen, int skill)
{
    game_switch_to_new(screen->context->flow, "", skill);
}

static void build_menu(const Screen *screen, Menu *menu)
{
    enum { MIN_COLS_FOR_REMARKS = 48 };
    static const char *const remarks[MAX_SKILL] = {
        "gentle, and kind to a slow link",
        "as it was meant",
        "more of them, and harder",
        "no mercy",
    };
    const bool has_remarks = screen->context->window->cols >= MIN_COLS_FOR_REMARKS;

    menu->panel.title = "HOW BRIGHT A LIGHT?";
    for (int skill = MIN_SKILL; skill <= MAX_SKILL; skill++)
        menu_add(menu, skill_names[skill - MIN_SKILL],
                 has_remarks ? remarks[skill - MIN_SKILL] : "",
                 (MenuAction){.choose = start_game, .argument = skill});
}

const ScreenDef skill_screen = {MENU_HANDLERS, .build_menu = build_menu, .state_size = sizeof(bool),
                                .enter = choose_default};
