#include "app/menus.h"

typedef enum { ITEM_RESUME, ITEM_LOOK, ITEM_MOUSE, ITEM_KEYS, ITEM_QUIT } Item;
typedef enum { REPLY_YES, REPLY_NO } Reply;

static void build_pause(const Play *play, Panel *panel)
{
    char keys[KEY_LIST_CAPACITY];

    bindings_describe(&play->settings.bindings, ACTION_PAUSE, 1, keys);
    panel->title = "PAUSED";
    panel_add(panel, "Resume", keys);
}

static void build_help(const Play *play, Panel *panel)
{
    char keys[KEY_LIST_CAPACITY];

    panel->title = "KEYS";
    for (Action action = 0; action < ACTION_COUNT; action++) {
        bindings_describe(&play->settings.bindings, action, MOST_KEYS_PER_ACTION, keys);
        panel_add(panel, action_label(action), keys);
    }
    if (!play->controls.has_releases) {
        panel_add(panel, "", "");
        panel_add(panel, "Stop walking", "tap forward or back");
    }
    if (!panel_fits(panel, play->rows))
        panel->chosen = play->chosen;
}

static void build_menu(const Play *play, Panel *panel)
{
    panel->title = "MENU";
    panel->chosen = play->chosen;
    panel_add(panel, "Resume", "");
    panel_add(panel, "Look", look_names[play->style.look]);
    panel_add(panel, "Mouse", play->settings.values[SETTING_MOUSE] ? "on" : "off");
    panel_add(panel, "Keys", "");
    panel_add(panel, "Quit", "");
}

static void build_quit(const Play *play, Panel *panel)
{
    panel->title = "Quit?";
    panel->chosen = play->chosen;
    panel_add(panel, "Yes, leave", "Y");
    panel_add(panel, "No, play on", "N");
}

bool menus_build(const Play *play, Panel *panel)
{
    static void (*const builders[])(const Play *, Panel *) = {[MODE_PAUSED] = build_pause,
                                                              [MODE_HELP] = build_help,
                                                              [MODE_MENU] = build_menu,
                                                              [MODE_QUITTING] = build_quit};

    if (play->mode == MODE_PLAYING)
        return false;
    *panel = (Panel){.chosen = PANEL_NO_LINE};
    builders[play->mode](play, panel);
    return true;
}

static void activate_item(Play *play, Item item)
{
    switch (item) {
    case ITEM_LOOK:
        play_act(play, ACTION_LOOK);
        break;
    case ITEM_MOUSE:
        play->settings.values[SETTING_MOUSE] = !play->settings.values[SETTING_MOUSE];
        play->settings_changed = true;
        break;
    case ITEM_KEYS:
        play_set_mode(play, MODE_HELP);
        break;
    case ITEM_QUIT:
        play->done = true;
        break;
    default:
        play_set_mode(play, MODE_PLAYING);
    }
}

static void activate(Play *play)
{
    if (play->mode == MODE_MENU)
        activate_item(play, (Item)play->chosen);
    else if (play->mode == MODE_QUITTING && play->chosen == REPLY_YES)
        play->done = true;
    else
        play_set_mode(play, MODE_PLAYING);
    play->text_changed = true;
}

static void step_choice(Play *play, int step)
{
    Panel panel;

    if (menus_build(play, &panel) && panel.chosen != PANEL_NO_LINE) {
        play->chosen = (play->chosen + step + panel.line_count) % panel.line_count;
        play->text_changed = true;
    }
}

static bool is_letter(const KeyEvent *event, Key letter)
{
    return event->symbol == letter || (event->symbol > '~' && event->key == letter);
}

void menus_key(Play *play, const KeyEvent *event, Action action)
{
    const bool quitting = play->mode == MODE_QUITTING;

    if (quitting && is_letter(event, 'y'))
        play->done = true;
    else if (event->key == KEY_ESCAPE || (quitting && is_letter(event, 'n')))
        play_set_mode(play, MODE_PLAYING);
    else if (event->key == KEY_ARROW_UP || action == ACTION_FORWARD)
        step_choice(play, -1);
    else if (event->key == KEY_ARROW_DOWN || action == ACTION_BACK)
        step_choice(play, 1);
    else if (event->key == KEY_RETURN || event->key == ' ')
        activate(play);
    else
        play_act(play, action);
}

void menus_click(Play *play, int col, int row)
{
    Panel panel;

    if (!menus_build(play, &panel))
        return;
    play->chosen = panel_line_at(&panel, play->cols, play->rows, col, row);
    activate(play);
}
