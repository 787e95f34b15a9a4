#include "screens/settings/bindings_screen.h"

#include "screens/settings/settings_change.h"
#include "screens/widgets/menu.h"

static void build_prompt(const Screen *screen, Menu *menu)
{
    const Action *action = screen->state;

    menu->panel.title = action_label(*action);
    panel_add_text(&menu->panel, "Press the new key, or Esc to keep the old one.",
                   screen->context->window->cols);
}

static bool take_new_key(Screen *screen, const ScreenKey *key)
{
    const Action *action = screen->state;
    Settings changed = *screen->context->settings;

    if (!key->is_fresh || key->is_chord)
        return true;
    if (key->event.key == KEY_ESCAPE) {
        screen_stack_pop(screen->context->stack);
    } else if (keymap_rebind(screen->context->keymap, *action, key->event.key, &changed.bindings)) {
        screen_stack_pop(screen->context->stack);
        settings_change(screen->context, &changed);
    }
    return true;
}

/* Waits for the new key of the action that is its state. */
static const ScreenDef key_prompt_screen = {
    .state_size = sizeof(Action),
    .key = take_new_key,
    .mouse = menu_mouse,
    .draw = menu_draw,
    .build_menu = build_prompt,
};

static void ask_for_key(Screen *screen, int action)
{
    Action *state = screen_stack_push(screen->context->stack, &key_prompt_screen);

    *state = (Action)action;
}

static void reset_bindings(Screen *screen, int unused)
{
    Settings changed = *screen->context->settings;

    (void)unused;
    changed.bindings = bindings_default();
    settings_change(screen->context, &changed);
}

static void build_menu(const Screen *screen, Menu *menu)
{
    menu->panel.title = "CHANGE KEYS";
    for (Action action = 0; action < ACTION_COUNT; action++) {
        char keys[KEY_LIST_CAPACITY];

        keymap_describe(screen->context->keymap, action, MAX_KEYS_PER_ACTION, keys);
        menu_add(menu, action_label(action), keys,
                 (MenuAction){.choose = ask_for_key, .argument = (int)action});
    }
    menu_add(menu, "Back to the usual keys", "", (MenuAction){.choose = reset_bindings});
}

const ScreenDef bindings_screen = {MENU_HANDLERS, .build_menu = build_menu};
