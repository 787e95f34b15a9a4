#include "screens/menus/join_screen.h"

#include "base/string_append.h"
#include "host/host_join.h"
#include "host/host_log.h"
#include "screens/settings/settings_screens.h"
#include "screens/widgets/dialog.h"
#include "screens/widgets/menu.h"
#include "session/flow/game_flow.h"

static void show_code(Screen *screen, int unused)
{
    char code[JOIN_CODE_CAPACITY];
    Error error;

    (void)unused;
    if (!host_join_make_code(screen->context->paths, code, &error)) {
        dialog_tell_fault(screen->context, error.text);
        return;
    }
    dialog_tell(
        screen->context, "YOUR CODE",
        path_of("The code is %s. Within %d minutes, come with your other key or your browser, and "
                "enter it there. Whoever enters it plays as you, so give it to nobody else.",
                code, JOIN_CODE_MINUTES)
            .text);
}

static void take_code(const ScreenContext *context, const char *text, int unused)
{
    GameFlow *flow = context->flow;
    Error error;

    (void)unused;
    if (!host_join_by_code(context->paths, text, &error)) {
        dialog_tell(context, "SORRY", error.text);
        return;
    }
    host_log_add(context->paths, HOST_COMMAND, &context->settings->name, "joined by a code");
    string_append(flow->farewell, sizeof flow->farewell,
                  "Your keys are now one player. Connect again to play.");
    screen_stack_exit(context->stack);
}

static void ask_for_code(Screen *screen, int unused)
{
    (void)unused;
    dialog_prompt(screen->context, (Dialog){.title = "THE CODE",
                                            .text = "",
                                            .limit = {.letters = 2 * JOIN_CODE_CAPACITY},
                                            .on_accept = take_code});
}

static void build_menu(const Screen *screen, Menu *menu)
{
    menu->panel.title = "WHO YOU ARE";
    menu_add(menu, "Your name", screen->context->settings->name.text,
             (MenuAction){.opens = &name_screen});
    menu_add_gap(menu);
    menu_add_text(
        menu,
        "To be one player on two machines, get a code where you have the name that you want to "
        "keep, and enter it on the other. Scores and saves come along.");
    menu_add_choice(menu, "Get a code", "", show_code, 0);
    menu_add_choice(menu, "Enter a code", "", ask_for_code, 0);
    menu_add_back(menu);
}

const ScreenDef join_screen = {MENU_HANDLERS, .build_menu = build_menu};
