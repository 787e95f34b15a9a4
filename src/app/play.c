#include "app/play.h"

#include "app/menus.h"
#include "app/style.h"
#include "render/canvas.h"
#include "ui/status.h"

void play_init(Play *play, Game *game, const Settings *settings)
{
    *play = (Play){.game = game, .settings = *settings, .settings_changed = true};
    controls_init(&play->controls);
}

void play_set_mode(Play *play, Mode mode)
{
    play->mode = mode;
    play->chosen = 0;
    play->text_changed = true;
    controls_release_all(&play->controls);
}

static void toggle_mode(Play *play, Mode mode)
{
    play_set_mode(play, play->mode == mode ? MODE_PLAYING : mode);
}

void play_act(Play *play, Action action)
{
    switch (action) {
    case ACTION_ALWAYS_RUN:
        play->controls.always_run = !play->controls.always_run;
        break;
    case ACTION_MAP:
        play->shows_map = !play->shows_map;
        break;
    case ACTION_LOOK:
        play->style.look = style_next_look(play->style);
        play->settings.values[SETTING_LOOK] = (int)play->style.look;
        play->settings_changed = true;
        break;
    case ACTION_LINK:
        play->shows_link = !play->shows_link;
        break;
    case ACTION_PAUSE:
        toggle_mode(play, MODE_PAUSED);
        break;
    case ACTION_HELP:
        toggle_mode(play, MODE_HELP);
        break;
    case ACTION_MENU:
        toggle_mode(play, MODE_MENU);
        break;
    case ACTION_QUIT:
        toggle_mode(play, MODE_QUITTING);
        break;
    default:
        return;
    }
    play->text_changed = true;
}

static bool can_move(const Play *play)
{
    return play->mode == MODE_PLAYING && status_fits(play->cols, play->rows);
}

static void take_key(Play *play, const KeyEvent *event, Micros now)
{
    /* With releases, Ctrl may be a held key like any other. Without, Ctrl-S is not S. */
    const bool chord = (event->mods & MOD_CONTROL) && !play->controls.has_releases;
    const Action action = chord ? ACTION_NONE : bindings_find(&play->settings.bindings, event);
    const bool steps = action == ACTION_FORWARD || action == ACTION_BACK;
    const bool in_play = play->mode == MODE_PLAYING;

    /* The controls hear every key, to know which is repeating, but hold none behind a panel. */
    controls_key(&play->controls, event, can_move(play) ? action : ACTION_NONE, now);

    const bool fresh = event->phase == KEY_PRESSED && !repeat_is_streaming(&play->controls.repeat);
    if (in_play && fresh)
        play_act(play, action);
    else if (!in_play && !chord && (fresh || (steps && event->phase != KEY_RELEASED)))
        menus_key(play, event, action);
}

/* Measured on the canvas, so that the same sweep of the hand turns as far in any font. */
static void turn_by_drag(Play *play, int col)
{
    static const float degrees_across_canvas = 270;
    const Frame frame = frame_of_cells(play->cols, play->rows, GLYPHS_SPACE);
    const float moved =
        mapping_from_cell(frame, col, 0).x - mapping_from_cell(frame, play->drag.col, 0).x;

    controls_drag(&play->controls,
                  ANGLE_DEGREES((double)(moved * degrees_across_canvas / CANVAS_WIDTH)));
}

static void click(Play *play, const MouseEvent *event)
{
    if (play->mode != MODE_PLAYING)
        menus_click(play, event->col, event->row);
    else if (!play->drag.moved)
        controls_tap(&play->controls, play->drag.button == BUTTON_LEFT ? ACTION_FIRE : ACTION_USE);
}

static void take_mouse(Play *play, const MouseEvent *event)
{
    Drag *drag = &play->drag;
    const bool followed =
        drag->down && (event->button == drag->button || event->button == BUTTON_UNKNOWN);

    if (event->phase == MOUSE_PRESSED) {
        if (!drag->down || followed)
            *drag = (Drag){.down = true, .button = event->button, .col = event->col};
        return;
    }
    if (!followed)
        return;
    if (play->mode == MODE_PLAYING)
        turn_by_drag(play, event->col);
    drag->moved |= event->col != drag->col;
    drag->col = event->col;
    if (event->phase == MOUSE_RELEASED) {
        drag->down = false;
        click(play, event);
    }
}

void play_event(Play *play, const Event *event, Micros now)
{
    if (event->kind == EVENT_KEY) {
        take_key(play, &event->key, now);
    } else if (event->kind == EVENT_MOUSE && play->settings.values[SETTING_MOUSE]) {
        take_mouse(play, &event->mouse);
    } else if (event->kind == EVENT_FOCUS && !event->focused) {
        play->drag.down = false;
        if (play->mode == MODE_PLAYING)
            play_set_mode(play, MODE_PAUSED);
    }
}

bool play_is_busy(const Play *play)
{
    return can_move(play) && !(controls_are_idle(&play->controls) && game_is_at_rest(play->game));
}

void play_tick(Play *play)
{
    const Command commands[] = {controls_tick(&play->controls)};

    game_tick(play->game, commands);
}
