#include "screens/help_screen.h"

#include "base/string_append.h"
#include "screens/menu.h"

/* The weapons share one line, which stands where the first of them would. */
static void add_weapons(const Keymap *keymap, Menu *menu)
{
    char line[PANEL_TEXT_CAPACITY] = "";

    for (Action action = 0; action < ACTION_COUNT; action++) {
        char key[KEY_LIST_CAPACITY];

        if (!action_defs[action].selects_weapon)
            continue;
        keymap_describe(keymap, action, 1, key);
        string_append(line, sizeof line, "%s%s", line[0] != '\0' ? " " : "", key);
    }
    panel_add(&menu->panel, "Weapons", line);
}

static void add_action(const ScreenContext *context, Menu *menu, Action action)
{
    const Keymap *keymap = context->keymap;
    const bool needs_room = action == ACTION_CHAT || action == ACTION_SCORES;
    char keys[KEY_LIST_CAPACITY];

    if (needs_room && !session_is_multiplayer(context->session))
        return;
    if (action == ACTION_WEAPON_1) {
        add_weapons(keymap, menu);
    } else if (!action_defs[action].selects_weapon) {
        keymap_describe(keymap, action, MAX_KEYS_PER_ACTION, keys);
        panel_add(&menu->panel, action_label(action), keys);
    }
}

static void build_menu(const Screen *screen, Menu *menu)
{
    const ScreenContext *context = screen->context;

    menu->panel.title = "KEYS";
    for (Action action = 0; action < ACTION_COUNT; action++)
        add_action(context, menu, action);
    if (!context->keys->controls.has_releases) {
        menu_add_gap(menu);
        panel_add(&menu->panel, "Stop walking", "tap forward or back");
    }
    menu_allow_scrolling(menu, context->window);
}

const ScreenDef help_screen = {MENU_HANDLERS, .build_menu = build_menu};
