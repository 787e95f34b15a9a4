#include "app/menus.h"

#include "app/lobby.h"
#include "app/progress.h"
#include "app/typing.h"
#include "config/settings_writer.h"

static void open_page(Play *play, Mode mode)
{
    Error error;

    if (mode == MODE_SCORES && !high_scores_read(&play->scores, play->paths, &error)) {
        play_show_notice(play, &error);
        return;
    }
    if (mode == MODE_NAME)
        typing_begin(play, mode);
    else
        play_open(play, mode);
    if (mode == MODE_SKILL)
        play->page.chosen = play->skill - SKILL_MIN;
}

void menus_change_settings(Play *play, const Settings *changed)
{
    const Settings before = play->settings;
    Error error;

    play->settings = *changed;
    play->settings_changed = true;
    if (!settings_write_changes(play->paths->settings, &before, changed, &error))
        play_show_notice(play, &error);
}

static void adjust(Play *play, Setting setting, int step)
{
    Settings changed = play->settings;

    changed.values[setting] = setting_step(setting, changed.values[setting], step);
    menus_change_settings(play, &changed);
}

static void reset_keys(Play *play)
{
    Settings changed = play->settings;

    changed.bindings = bindings_default();
    menus_change_settings(play, &changed);
}

static void rebind(Play *play, Key key)
{
    Settings changed = play->settings;

    if (key != KEY_ESCAPE && !bindings_replace_first(&changed.bindings, play->rebinding, key))
        return;
    play_back(play);
    menus_change_settings(play, &changed);
}

static void perform(Play *play, Choice choice)
{
    static void (*const simple[])(Play *) = {
        [VERB_BACK] = play_back,        [VERB_RESUME] = play_resume,
        [VERB_RESET_KEYS] = reset_keys, [VERB_DESCEND] = progress_descend,
        [VERB_RETRY] = progress_retry,  [VERB_TITLE] = progress_leave_for_title};

    switch (choice.verb) {
    case VERB_NONE:
        break;
    case VERB_OPEN:
        open_page(play, (Mode)choice.argument);
        break;
    case VERB_NEW_GAME:
        progress_new_game(play, "", choice.argument);
        break;
    case VERB_SAVE:
        progress_save(play, choice.argument);
        break;
    case VERB_LOAD:
        progress_load(play, choice.argument);
        break;
    case VERB_ADJUST:
        adjust(play, (Setting)choice.argument, 1);
        break;
    case VERB_BIND:
        play->rebinding = (Action)choice.argument;
        play_open(play, MODE_BINDING);
        break;
    case VERB_JOIN:
    case VERB_COOP:
    case VERB_DEATHMATCH:
    case VERB_LEVEL:
        lobby_perform(play, choice);
        break;
    case VERB_QUIT:
        play->done = true;
        break;
    default:
        simple[choice.verb](play);
    }
}

static void step_choice(Play *play, const Menu *menu, int step)
{
    const int count = menu->panel.line_count;
    int line = menu->panel.chosen;

    if (line == PANEL_NO_LINE)
        return;
    do
        line = (line + step + count) % count;
    while (menu->choices[line].verb == VERB_NONE);
    play->page.chosen = line;
    audio_play(&play->audio, SOUND_MENU, (SoundParams){1, 1, 0});
}

static bool is_letter(const KeyEvent *event, Key letter)
{
    return event->symbol == letter || (event->symbol > '~' && event->key == letter);
}

static void escape(Play *play)
{
    if (play->trail_length > 0)
        play_back(play);
    else
        play_open(play, play->role == ROLE_TITLE ? MODE_QUITTING : MODE_MENU);
}

static bool take_key(Play *play, const Menu *menu, const KeyEvent *event, Action action)
{
    const Mode mode = play->page.mode;
    const int chosen = menu->panel.chosen;
    const Choice choice = chosen != PANEL_NO_LINE ? menu->choices[chosen] : (Choice){VERB_BACK};

    /* These come up unasked, perhaps under a finger that is still firing. */
    const bool sudden = mode == MODE_TALLY || mode == MODE_FALLEN;

    if (mode == MODE_QUITTING && (is_letter(event, 'y') || is_letter(event, 'n')))
        perform(play, (Choice){is_letter(event, 'y') ? VERB_QUIT : VERB_BACK});
    else if (event->key == KEY_ESCAPE)
        escape(play);
    else if (event->key == KEY_RETURN || (event->key == ' ' && !sudden))
        perform(play, choice);
    else if (event->key == KEY_ARROW_UP || action == ACTION_FORWARD)
        step_choice(play, menu, -1);
    else if (event->key == KEY_ARROW_DOWN || action == ACTION_BACK)
        step_choice(play, menu, 1);
    else if (choice.verb == VERB_ADJUST &&
             (event->key == KEY_ARROW_LEFT || event->key == KEY_ARROW_RIGHT))
        adjust(play, (Setting)choice.argument, event->key == KEY_ARROW_LEFT ? -1 : 1);
    else
        return false;
    return true;
}

bool menus_key(Play *play, const KeyEvent *event, Action action)
{
    Menu menu;

    play->text_changed = true;
    if (play->page.mode != MODE_BINDING)
        return pages_build(play, &menu) && take_key(play, &menu, event, action);
    rebind(play, event->key);
    return true;
}

void menus_click(Play *play, int col, int row)
{
    Menu menu;

    if (!pages_build(play, &menu))
        return;

    const int line = panel_line_at(&menu.panel, play->cols, play->rows, col, row);
    play->text_changed = true;
    if (line == PANEL_NO_LINE || menu.panel.chosen == PANEL_NO_LINE) {
        play_back(play);
    } else if (menu.choices[line].verb != VERB_NONE) {
        play->page.chosen = line;
        perform(play, menu.choices[line]);
    }
}
