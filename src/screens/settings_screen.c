#include "screens/settings_screen.h"

#include "screens/menu.h"
#include "screens/name_screen.h"
#include "screens/settings_change.h"

static void adjust(Screen *screen, int setting, int step)
{
    Settings changed = *screen->context->settings;

    changed.values[setting] = setting_step((Setting)setting, changed.values[setting], step);
    settings_change(screen->context, &changed);
}

static bool is_offered(const ScreenContext *context, Setting setting)
{
    if (setting == SETTING_SOUND && screen_context_is_hosted(context))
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
        setting_format(setting, settings->values[setting], value);
        menu_add(menu, setting_defs[setting].label, value,
                 (MenuAction){.adjust = adjust, .argument = (int)setting});
    }
    menu_add(menu, "Your name", settings->name.text, (MenuAction){.opens = &name_screen});
    menu_add_back(menu);
}

const ScreenDef settings_screen = {MENU_HANDLERS, .build_menu = build_menu};
