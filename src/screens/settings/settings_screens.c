#include "screens/settings/settings_screens.h"

#include "base/string_append.h"
#include "host/host_home.h"
#include "host/host_names.h"
#include "screens/settings/settings_change.h"
#include "screens/settings/test_card_screen.h"
#include "screens/widgets/dialog.h"
#include "screens/widgets/menu.h"

static const char *terminal_name(const ScreenContext *context)
{
    return context->window->capabilities->name;
}

static bool is_chosen_for_terminal(const ScreenContext *context, Setting setting)
{
    return terminal_choices_get(&context->settings->terminal_choices, terminal_name(context),
                                setting) != NO_CHOICE;
}

static int value_in_force(const ScreenContext *context, Setting setting)
{
    return settings_value_on_terminal(context->settings, setting, terminal_name(context));
}

/* A choice for this terminal would hide a change to the settings file, so it is changed instead. */
static void adjust(Screen *screen, int argument, int step)
{
    const ScreenContext *context = screen->context;
    const Setting setting = (Setting)argument;
    const int value = setting_step(setting, value_in_force(context, setting), step);

    if (is_chosen_for_terminal(context, setting)) {
        const TerminalChoice choice = {.terminal = terminal_key_from(terminal_name(context)),
                                       .setting = setting,
                                       .value = value};

        settings_change_for_terminal(context, &choice, 1);
    } else {
        Settings changed = *context->settings;

        changed.values[setting] = value;
        settings_change(context, &changed);
    }
}

static bool is_offered(const ScreenContext *context, Setting setting)
{
    if (setting == SETTING_SOUND && context->paths->is_hosted)
        return false;
    return setting_defs[setting].label != NULL;
}

static void build_settings(const Screen *screen, Menu *menu)
{
    const Settings *settings = screen->context->settings;

    menu->panel.title = "SETTINGS";
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        char value[SETTING_TEXT_CAPACITY];

        if (!is_offered(screen->context, setting))
            continue;
        setting_format(setting, value_in_force(screen->context, setting), value);
        if (is_chosen_for_terminal(screen->context, setting) &&
            !settings->is_from_command_line[setting])
            string_append(value, sizeof value, " (this terminal)");
        menu_add(menu, setting_defs[setting].label, value,
                 (MenuAction){.adjust = adjust, .argument = (int)setting});
    }
    menu_add_link(menu, "Test card", &test_card_screen);
    menu_add(menu, "Your name", settings->name.text, (MenuAction){.opens = &name_screen});
    menu_add_back(menu);
}

const ScreenDef settings_screen = {MENU_HANDLERS, .build_menu = build_settings};

static void build_key_prompt(const Screen *screen, Menu *menu)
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
    MENU_WITH_KEYS(take_new_key), .state_size = sizeof(Action), .build_menu = build_key_prompt};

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

static void build_bindings(const Screen *screen, Menu *menu)
{
    menu->panel.title = "CHANGE KEYS";
    for (Action action = 0; action < ACTION_COUNT; action++) {
        char keys[KEY_LIST_CAPACITY];

        keymap_describe(screen->context->keymap, action, MAX_KEYS_PER_ACTION, keys);
        menu_add_choice(menu, action_label(action), keys, ask_for_key, (int)action);
    }
    menu_add_choice(menu, "Back to the usual keys", "", reset_bindings, 0);
}

const ScreenDef bindings_screen = {MENU_HANDLERS, .build_menu = build_bindings};

static void enter_name(Screen *screen)
{
    line_editor_init(screen->state, screen->context->settings->name.text,
                     (LineLimit){.letters = PLAYER_NAME_MAX_LETTERS});
}

/* On a host, it tells the player if the name cannot be theirs. */
static bool claim_name(const ScreenContext *context, const PlayerName *name)
{
    Error error;

    if (!context->paths->is_hosted)
        return true;
    if (host_sanction_is_on(context->paths->state, SANCTION_MUTE))
        error_set(&error, "The host has muted you, so your name stays as it is.");
    else if (host_names_claim(context->paths, paths_key_id(context->paths), name, &error) ==
             NAME_GRANTED)
        return true;
    dialog_tell(context, "SORRY", error.text);
    return false;
}

static bool take_name_key(Screen *screen, const ScreenKey *key)
{
    Settings changed = *screen->context->settings;
    char text[LINE_EDITOR_CAPACITY];

    if (!dialog_edit_line(screen, screen->state, key, text))
        return true;
    changed.name = player_name_from(text);
    if (changed.name.text[0] != '\0' && claim_name(screen->context, &changed.name))
        settings_change(screen->context, &changed);
    if (screen->context->stack->top->def->refresh != NULL)
        menu_refresh(screen->context->stack->top);
    return true;
}

static void build_name(const Screen *screen, Menu *menu)
{
    char text[LINE_EDITOR_CAPACITY];

    line_editor_text_with_cursor(screen->state, text);
    menu->panel.title = "YOUR NAME";
    panel_add(&menu->panel, text, "");
    panel_add(&menu->panel, "", "Enter keeps it");
}

const ScreenDef name_screen = {MENU_WITH_KEYS(take_name_key), .state_size = sizeof(LineEditor),
                               .enter = enter_name, .build_menu = build_name, .takes_text = true};
