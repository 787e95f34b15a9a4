#include "screens/settings/settings_screen.h"

#include "base/string_append.h"
#include "screens/menus/name_screen.h"
#include "screens/settings/settings_change.h"
#include "screens/settings/test_card_screen.h"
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

static void build_menu(const Screen *screen, Menu *menu)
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

const ScreenDef settings_screen = {MENU_HANDLERS, .build_menu = build_menu};
