#include "screens/menus/quit_screen.h"

#include "screens/widgets/menu.h"
#include "session/flow/game_flow.h"

typedef struct {
    bool is_saved;
    Error fault;
} QuitState;

/* Trying is the only way to know whether the game can be saved. */
static void enter(Screen *screen)
{
    QuitState *state = screen->state;

    state->is_saved = autosave_write(&screen->context->flow->autosave, &state->fault);
    if (!state->is_saved)
        error_prefix(&state->fault, "Not saved: ");
}

static void leave(Screen *screen, int unused)
{
    (void)unused;
    screen_stack_exit(screen->context->stack);
}

static void build_menu(const Screen *screen, Menu *menu)
{
    const QuitState *state = screen->state;
    const char *label = "Yes, leave";

    menu->panel.title = "Quit?";
    if (!state->is_saved) {
        panel_add_text(&menu->panel, state->fault.text, screen->context->window->cols);
        menu_add_gap(menu);
        label = "Yes, leave unsaved";
    } else if (autosave_applies(&screen->context->flow->autosave)) {
        label = "Yes, save and leave";
    }
    menu_add(menu, label, "Y", (MenuAction){.choose = leave});
    menu_add(menu, "No, play on", "N", (MenuAction){.choose = menu_go_back});
}

/* Q is beside W. After a fumble, the keys that the player goes on pressing must not confirm it. */
static bool is_key_of_play(const ScreenKey *key)
{
    const Key pressed = key->event.key;
    const bool is_menu_key =
        pressed == KEY_RETURN || pressed == KEY_ARROW_UP || pressed == KEY_ARROW_DOWN;

    return key->event.phase == KEY_PRESSED && !is_menu_key && action_is_held(key->action);
}

static bool take_key(Screen *screen, const ScreenKey *key)
{
    if (menu_key_is_letter(key, 'y'))
        screen_stack_exit(screen->context->stack);
    else if (menu_key_is_letter(key, 'n') || is_key_of_play(key))
        screen_stack_pop(screen->context->stack);
    else
        return menu_key(screen, key);
    return true;
}

const ScreenDef quit_screen = {
    .state_size = sizeof(QuitState),
    .enter = enter,
    .key = take_key,
    .mouse = menu_mouse,
    .draw = menu_draw,
    .build_menu = build_menu,
    .ignores_space = true,
};
