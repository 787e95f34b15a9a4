#include "app/pages.h"

#include "app/lobby.h"
#include "app/records.h"
#include "game/rules.h"
#include "ui/title_banner.h"

#include <stdio.h>

static void add_link(Menu *menu, const char *label, Mode mode)
{
    menu_add(menu, label, "", (Choice){VERB_OPEN, (int)mode});
}

static void build_pause(const Play *play, Menu *menu)
{
    char keys[KEY_LIST_CAPACITY];

    bindings_describe(&play->settings.bindings, ACTION_PAUSE, 1, keys);
    menu->panel.title = "PAUSED";
    if (play_is_shared(play))
        panel_add(&menu->panel, "The others play on", "");
    menu_add(menu, "Resume", keys, (Choice){VERB_RESUME});
}

static void add_action(const Play *play, Menu *menu, Action action, Choice choice)
{
    char keys[KEY_LIST_CAPACITY];

    bindings_describe(&play->settings.bindings, action, MAX_KEYS_PER_ACTION, keys);
    menu_add(menu, action_label(action), keys, choice);
}

static void build_help(const Play *play, Menu *menu)
{
    char weapon_keys[PANEL_TEXT_CAPACITY];

    menu->panel.title = "KEYS";
    bindings_expand(&play->settings.bindings, "{weapon-1} {weapon-2} {weapon-3} {weapon-4}",
                    weapon_keys, sizeof weapon_keys);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if ((action == ACTION_CHAT || action == ACTION_SCORES) && !play_is_shared(play))
            continue;
        if (action == ACTION_WEAPON_1)
            panel_add(&menu->panel, "Weapons", weapon_keys);
        else if (action < ACTION_WEAPON_1 || action > ACTION_WEAPON_4)
            add_action(play, menu, action, (Choice){VERB_NONE});
    }
    if (!play->controls.has_releases) {
        panel_add(&menu->panel, "", "");
        panel_add(&menu->panel, "Stop walking", "tap forward or back");
    }

    /* Only so that it can be scrolled. */
    for (int i = 0; i < menu->panel.line_count && !panel_fits(&menu->panel, play->rows); i++)
        menu->choices[i].verb = VERB_BACK;
}

static void add_common_links(const Play *play, Menu *menu)
{
    if (play->paths->state[0] != '\0')
        add_link(menu, "Load", MODE_LOAD);
    add_link(menu, "Play together", MODE_ROOMS);
    add_link(menu, "Settings", MODE_SETTINGS);
    add_link(menu, "Keys", MODE_KEYS);
    add_link(menu, "Best scores", MODE_SCORES);
}

static void build_menu(const Play *play, Menu *menu)
{
    menu->panel.title = "MENU";
    menu_add(menu, "Resume", "", (Choice){VERB_RESUME});
    if (play_can_be_saved(play))
        add_link(menu, "Save", MODE_SAVE);
    add_common_links(play, menu);
    add_link(menu, "New game", MODE_SKILL);
    menu_add(menu, play_is_shared(play) ? "Leave the room" : "Title screen", "",
             (Choice){VERB_TITLE});
    menu_add(menu, "Quit", "", (Choice){VERB_QUIT});
}

static void add_house_rules(const Play *play, Menu *menu)
{
    char text[PANEL_TEXT_CAPACITY];

    snprintf(text, sizeof text, "%d:%02d", play->idle_seconds / SECONDS_PER_MINUTE,
             play->idle_seconds % SECONDS_PER_MINUTE);
    panel_add(&menu->panel, "", "");
    panel_add(&menu->panel, play->paths->state[0] != '\0' ? "Playing as" : "No key, no saves",
              play->settings.name.text);
    panel_add(&menu->panel, "Dropped if idle for", text);
}

static void build_title(const Play *play, Menu *menu)
{
    const int newest = slots_newest(&play->shelf);

    menu->panel.title = "";
    menu->panel.headroom = banner_rows(play->cols, play->rows);
    if (newest != NO_SLOT) {
        const Slot *slot = &play->shelf.slots[newest];

        menu_add(menu, "Continue", slot->readable ? slot->heading.label : "",
                 (Choice){VERB_LOAD, newest});
    }
    add_link(menu, "New game", MODE_SKILL);
    if (play->level_count > 0)
        add_link(menu, "Other levels", MODE_LEVELS);
    add_common_links(play, menu);
    menu_add(menu, "Quit", "", (Choice){VERB_QUIT});
    if (play_is_hosted(play))
        add_house_rules(play, menu);
}

static void build_skill(const Play *play, Menu *menu)
{
    static const char *const remarks[SKILL_MAX] = {"gentle, and kind to a slow link",
                                                   "as it was meant", "more of them, and harder",
                                                   "no mercy"};
    enum { ROOM_FOR_REMARKS = 48 };

    menu->panel.title = "HOW BRIGHT A LIGHT?";
    for (int skill = SKILL_MIN; skill <= SKILL_MAX; skill++)
        menu_add(menu, skill_def(skill)->title,
                 play->cols >= ROOM_FOR_REMARKS ? remarks[skill - SKILL_MIN] : "",
                 (Choice){VERB_NEW_GAME, skill});
}

static void build_quit(const Play *play, Menu *menu)
{
    menu->panel.title = "Quit?";
    menu_add(menu, play_can_be_saved(play) ? "Yes, save and leave" : "Yes, leave", "Y",
             (Choice){VERB_QUIT});
    menu_add(menu, "No, play on", "N", (Choice){VERB_BACK});
}

static void build_settings(const Play *play, Menu *menu)
{
    menu->panel.title = "SETTINGS";
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        char value[SETTING_TEXT_CAPACITY];

        setting_format(setting, play->settings.values[setting], value);
        if (setting_specs[setting].label != NULL &&
            !(setting == SETTING_SOUND && play_is_hosted(play)))
            menu_add(menu, setting_specs[setting].label, value,
                     (Choice){VERB_ADJUST, (int)setting});
    }
    menu_add(menu, "Your name", play->settings.name.text, (Choice){VERB_OPEN, MODE_NAME});
    menu_add(menu, "Back", "", (Choice){VERB_BACK});
}

static void build_keys(const Play *play, Menu *menu)
{
    menu->panel.title = "CHANGE KEYS";
    for (Action action = 0; action < ACTION_COUNT; action++)
        add_action(play, menu, action, (Choice){VERB_BIND, (int)action});
    menu_add(menu, "Back to the usual keys", "", (Choice){VERB_RESET_KEYS});
}

static void build_binding(const Play *play, Menu *menu)
{
    menu->panel.title = action_label(play->rebinding);
    panel_add_text(&menu->panel, "Press the new key, or Esc to keep the old one.", play->cols);
}

static void build_notice(const Play *play, Menu *menu)
{
    menu->panel.title = "SORRY";
    panel_add_text(&menu->panel, play->notice.text, play->cols);
    panel_add(&menu->panel, "", "");
    menu_add(menu, "Back", "", (Choice){VERB_BACK});
}

bool pages_build(const Play *play, Menu *menu)
{
    static void (*const builders[MODE_COUNT])(const Play *, Menu *) = {
        [MODE_PAUSED] = build_pause,
        [MODE_HELP] = build_help,
        [MODE_MENU] = build_menu,
        [MODE_QUITTING] = build_quit,
        [MODE_TITLE] = build_title,
        [MODE_SKILL] = build_skill,
        [MODE_SAVE] = records_build_save,
        [MODE_LOAD] = records_build_load,
        [MODE_SCORES] = records_build_scores,
        [MODE_SETTINGS] = build_settings,
        [MODE_KEYS] = build_keys,
        [MODE_BINDING] = build_binding,
        [MODE_ROOMS] = lobby_build_rooms,
        [MODE_LEVELS] = lobby_build_levels,
        [MODE_NAME] = lobby_build_name,
        [MODE_NOTICE] = build_notice,
        [MODE_TALLY] = records_build_tally,
        [MODE_FALLEN] = records_build_fallen,
        [MODE_ENDING] = records_build_ending,
    };
    Panel *panel = &menu->panel;

    if (builders[play->page.mode] == NULL)
        return false;
    *menu = (Menu){.panel.chosen = PANEL_NO_LINE};
    builders[play->page.mode](play, menu);
    for (int i = 0; i < panel->line_count && panel->chosen < play->page.chosen; i++) {
        if (menu->choices[i].verb != VERB_NONE)
            panel->chosen = i;
    }
    return true;
}
