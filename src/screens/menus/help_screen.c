#include "screens/menus/help_screen.h"

#include "base/string_append.h"
#include "input/hint_text.h"
#include "screens/widgets/menu.h"
#include "session/flow/game_flow.h"
#include "session/flow/step_time.h"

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
    if (keymap->has_mouse_look)
        string_append(line, sizeof line, ", wheel");
    panel_add(&menu->panel, "Weapons", line);
}

/* The two actions of an axis are neighbours, and share a line. */
static void add_axis(const Keymap *keymap, Menu *menu, Action first)
{
    static const char *const labels[AXIS_COUNT] = {[AXIS_WALK] = "Walk forward / back",
                                                   [AXIS_STRAFE] = "Step left / right",
                                                   [AXIS_TURN] = "Turn left / right"};
    char first_keys[KEY_LIST_CAPACITY];
    char second_keys[KEY_LIST_CAPACITY];
    char line[PANEL_TEXT_CAPACITY] = "";

    keymap_describe(keymap, first, MAX_KEYS_PER_ACTION, first_keys);
    keymap_describe(keymap, first + 1, MAX_KEYS_PER_ACTION, second_keys);
    string_append(line, sizeof line, "%s / %s", first_keys, second_keys);
    panel_add(&menu->panel, labels[action_axis(first)], line);
}

static void add_action(const Keymap *keymap, Menu *menu, Action action)
{
    static const char *const buttons[ACTION_COUNT] = {
        [ACTION_FIRE] = "click", [ACTION_USE] = "right click"};
    char keys[KEY_LIST_CAPACITY];

    keymap_describe(keymap, action, MAX_KEYS_PER_ACTION, keys);
    if (keymap->has_mouse_look && buttons[action] != NULL)
        string_append(keys, sizeof keys, "%s%s", keys[0] != '\0' ? ", " : "", buttons[action]);
    if (keys[0] != '\0')
        panel_add(&menu->panel, action_label(action), keys);
}

/* So do the keys that travel, those that throw and pour, and those that look up and down. */
static void add_group(const Keymap *keymap, Menu *menu, const char *label, const char *keys)
{
    char line[PANEL_TEXT_CAPACITY];

    hint_text_expand(keymap, keys, line, sizeof line);
    panel_add(&menu->panel, label, line);
}

/* The map's legend has its own keys. */
static bool is_listed(const ScreenContext *context, Action action)
{
    if (action == ACTION_CHAT || action == ACTION_SCORES)
        return session_is_multiplayer(&context->flow->session);
    if (action == ACTION_WAIT)
        return step_time_is_on(&context->flow->session, context->settings);
    return action != ACTION_LAMP && action != ACTION_STAIRS && action != ACTION_ZOOM_IN &&
           action != ACTION_ZOOM_OUT && action != ACTION_LOOK_DOWN && action != ACTION_STONE &&
           action != ACTION_POUR;
}

static void build_menu(const Screen *screen, Menu *menu)
{
    const Keymap *keymap = screen->context->keymap;

    menu->panel.title = "KEYS";
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const bool has_axis = action_axis(action) != AXIS_NONE;

        if (has_axis && action_axis(action + 1) == action_axis(action))
            add_axis(keymap, menu, action);
        else if (action == ACTION_WEAPON_1)
            add_weapons(keymap, menu);
        else if (action == ACTION_EXPLORE)
            add_group(keymap, menu, "Explore / lamp / stairs", "{explore} / {lamp} / {stairs}");
        else if (action == ACTION_FLARE)
            add_group(keymap, menu, "Flare / stone / pour oil", "{flare} / {stone} / {pour}");
        else if (action == ACTION_LOOK_UP)
            add_group(keymap, menu, "Look up / down", "{look-up} / {look-down}");
        else if (!has_axis && !action_defs[action].selects_weapon &&
                 is_listed(screen->context, action))
            add_action(keymap, menu, action);
    }
    if (keymap->lacks_releases) {
        char line[PANEL_TEXT_CAPACITY];

        hint_text_expand(keymap, "One key at a time here: {cruise} walks on, {back} stops.", line,
                         sizeof line);
        menu_add_gap(menu);
        panel_add(&menu->panel, line, "");
    }
    menu_allow_scrolling(menu);
}

const ScreenDef help_screen = {MENU_HANDLERS, .build_menu = build_menu};
