#include "app/input.h"

#include "app/menus.h"
#include "app/typing.h"
#include "config/auto_style.h"
#include "render/canvas.h"
#include "ui/status_bar.h"

#include <stdlib.h>

static void toggle_page(Play *play, Mode mode)
{
    if (play->page.mode == mode)
        play_back(play);
    else
        play_open(play, mode);
}

/* Does what a key that is not held does. */
static void act(Play *play, Action action)
{
    const Mode mode = play->page.mode;
    const bool in_game = mode == MODE_PLAYING || mode == MODE_PAUSED;

    play->text_changed = true;
    if (action >= ACTION_WEAPON_1 && action <= ACTION_WEAPON_4 && mode == MODE_PLAYING) {
        controls_choose_weapon(&play->controls, (WeaponKind)(action - ACTION_WEAPON_1));
    } else if (action == ACTION_ALWAYS_RUN) {
        play->controls.always_run = !play->controls.always_run;
    } else if (action == ACTION_MAP && in_game) {
        play->shows_map = !play->shows_map;
    } else if (action == ACTION_CHAT && in_game && play_is_shared(play)) {
        typing_begin(play, MODE_CHAT);
    } else if (action == ACTION_SCORES && play_is_shared(play)) {
        play->shows_scores = !play->shows_scores;
    } else if (action == ACTION_LOOK) {
        play->style.look = style_next_look(play->style);
        play->settings.values[SETTING_LOOK] = (int)play->style.look;
        play->settings_changed = true;
    } else if (action == ACTION_LINK) {
        play->shows_link = !play->shows_link;
    } else if (action == ACTION_PAUSE && in_game) {
        toggle_page(play, MODE_PAUSED);
    } else if (action == ACTION_MENU && (in_game || mode == MODE_MENU)) {
        toggle_page(play, MODE_MENU);
    } else if (action == ACTION_HELP || action == ACTION_QUIT) {
        toggle_page(play, action == ACTION_HELP ? MODE_HELP : MODE_QUITTING);
    }
}

static void take_key(Play *play, const KeyEvent *event, Micros now)
{
    /* With releases, Ctrl may be a held key like any other. Without, Ctrl-S is not S. */
    const bool chord = (event->mods & MOD_CONTROL) && !play->controls.has_releases;
    const Action action = chord ? ACTION_NONE : bindings_find(&play->settings.bindings, event);
    const bool steps = action == ACTION_FORWARD || action == ACTION_BACK;
    const bool in_play = play->page.mode == MODE_PLAYING;

    /* The controls hear every key, to know which is repeating, but hold none behind a panel. */
    controls_key(&play->controls, event, in_play && play_is_running(play) ? action : ACTION_NONE,
                 now);

    const bool fresh =
        event->phase == KEY_PRESSED && !key_repeat_is_streaming(&play->controls.repeat);
    const bool for_panel = !in_play && !chord && (fresh || (steps && event->phase != KEY_RELEASED));
    if (event->phase == KEY_PRESSED) {
        play->heard_key = true;
        play->unfocused = false;
        route_stop(&play->follower);
    }
    if (typing_is_open(play))
        typing_key(play, event);
    else if (in_play ? fresh && (int)action >= HELD_ACTION_COUNT
                     : for_panel && !menus_key(play, event, action))
        act(play, action);
}

/* Measured on the canvas, so that the same sweep of the hand turns as far in any font. */
static void turn_by_drag(Play *play, int col)
{
    static const float degrees_across_canvas = 270;
    const PictureSize frame = picture_size_of_cells(play->cols, play->rows, GLYPHS_SPACE);
    const float moved =
        mapping_from_cell(frame, col, 0).x - mapping_from_cell(frame, play->drag.col, 0).x;

    controls_drag(&play->controls,
                  ANGLE_DEGREES((double)(moved * degrees_across_canvas / CANVAS_WIDTH)));
}

Automap input_chart(const Play *play)
{
    return (Automap){&play->run->game, run_player(play->run),
                     &play->follower,  play->style,
                     play->cols,       play->rows - status_rows(play->rows)};
}

/* A finger is not exact, so a cell beside the one touched will do. */
static TileCoord nearest_reached(const Flood *flood, TileCoord coord)
{
    TileCoord best = coord;

    for (int heading = 0; heading < HEADING_COUNT && !flood_reaches(flood, coord); heading++) {
        if (flood_steps(flood, coord_ahead(coord, heading)) < flood_steps(flood, best))
            best = coord_ahead(coord, heading);
    }
    return best;
}

/* A press plans the way to a place, and a drag draws on from there. The walk begins on release. */
static void draw_route(Play *play, const MouseEvent *event)
{
    enum { MAX_DETOUR = 6 };
    const Automap automap = input_chart(play);
    const bool begins = event->phase == MOUSE_PRESSED;
    RouteFollower *follower = &play->follower;

    if (begins) {
        route_stop(follower);
        controls_release_all(&play->controls);
    }
    route_survey(follower, &automap.game->world, automap.player, true);

    const TileCoord touched = automap_coord_at(&automap, event->col, event->row);
    const TileCoord goal = begins ? nearest_reached(&follower->flood, touched) : touched;
    const TileCoord end = follower->flood.cells[0];

    /* A drag that strays across a wall does not mean the long way round. */
    if (begins || flood_steps(&follower->flood, goal) <=
                      abs(goal.x - end.x) + abs(goal.y - end.y) + MAX_DETOUR)
        route_add(follower, goal);
    if (begins && !route_is_travelling(follower))
        hud_messages_set_news(&play->messages, "You know no way there");
    play->text_changed = true;
}

static void click(Play *play, const MouseEvent *event)
{
    if (play->page.mode != MODE_PLAYING)
        menus_click(play, event->col, event->row);
    else if (!play->drag.moved && event->row >= play->rows - status_rows(play->rows))
        act(play, ACTION_MAP);
    else if (!play->drag.moved && !play->shows_map)
        controls_tap(&play->controls, play->drag.button == BUTTON_LEFT ? ACTION_FIRE : ACTION_USE);
}

static void take_mouse(Play *play, const MouseEvent *event)
{
    Drag *drag = &play->drag;
    const bool in_play = play->page.mode == MODE_PLAYING && play_is_running(play);
    const bool followed =
        drag->down && (event->button == drag->button || event->button == BUTTON_UNKNOWN);

    if (event->phase == MOUSE_PRESSED && (!drag->down || followed))
        *drag = (Drag){.down = true, .button = event->button, .col = event->col};
    else if (event->phase == MOUSE_PRESSED || !followed)
        return;

    play->heard_key = true;
    if (in_play && !play->shows_map)
        turn_by_drag(play, event->col);
    else if (in_play && play->role == ROLE_PLAYER &&
             event->row < play->rows - status_rows(play->rows))
        draw_route(play, event);
    drag->moved |= event->col != drag->col;
    drag->col = event->col;
    if (event->phase == MOUSE_RELEASED) {
        drag->down = false;
        click(play, event);
    }
}

bool input_wants_mouse(const Play *play)
{
    return play->settings.values[SETTING_MOUSE] || play->shows_map;
}

void input_event(Play *play, const Event *event, Micros now)
{
    if (event->kind == EVENT_KEY) {
        take_key(play, &event->key, now);
    } else if (event->kind == EVENT_LETTER && typing_is_open(play)) {
        typing_key(play, &event->key);
    } else if (event->kind == EVENT_MOUSE && input_wants_mouse(play)) {
        take_mouse(play, &event->mouse);
    } else if (event->kind == EVENT_FOCUS) {
        play->unfocused = !event->focused;
        if (play->unfocused && play->page.mode == MODE_PLAYING)
            play_open(play, MODE_PAUSED);
    }

    /* The release may never come. */
    if (play->unfocused || !input_wants_mouse(play))
        play->drag.down = false;
}
