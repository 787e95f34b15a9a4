#include "screens/play/map_screen.h"

#include "input/hint_text.h"
#include "screens/play/game_view.h"
#include "screens/play/spectator.h"
#include "screens/screen_stack.h"
#include "session/flow/game_flow.h"
#include "session/travel.h"
#include "ui/window_size.h"

typedef struct {
    bool has_cursor; /* until it is moved, the cursor goes with the player */
    TileCoord cursor;
} MapState;

Automap map_screen_automap(const Screen *screen)
{
    const ScreenContext *context = screen->context;
    const MapState *state = screen->state;
    const Player *player = session_viewed_player(&context->flow->session);

    return (Automap){.game = &context->flow->session.run->game,
                     .player = player,
                     .follower = &context->flow->keys.route,
                     .cursor = state->has_cursor ? state->cursor : coord_of(player->position),
                     .zoom = context->flow->hud.map_zoom,
                     .style = context->window->style,
                     .cols = context->window->cols,
                     .rows = game_view_rows(context)};
}

static bool may_travel(const ScreenContext *context)
{
    const Session *session = &context->flow->session;

    return session->role == ROLE_PLAYER &&
           run_player(session->run)->shadow_lock.state == SHADOW_LOCK_NONE;
}

static void report(const ScreenContext *context, const char *news)
{
    if (news != NULL)
        hud_set_news(&context->flow->hud, news);
}

bool map_screen_take_travel_key(const ScreenContext *context, const ScreenKey *key)
{
    const Run *run = context->flow->session.run;

    if (!may_travel(context) || key->event.phase != KEY_PRESSED)
        return false;

    /* Any key ends a journey, so a repeat begins it again. It must not take the stairs. */
    if (key->action == ACTION_EXPLORE)
        report(context, travel_to_unexplored(&context->flow->keys, run));
    else if (key->action == ACTION_LAMP)
        report(context, travel_to_lamp(&context->flow->keys, run));
    else if (key->action == ACTION_STAIRS && key->is_fresh)
        report(context, travel_to_stairs(&context->flow->keys, run));
    else
        return false;
    return true;
}

/* The keys that walk and turn go north, south, west and east. So do the arrows, as in menus. */
static TileCoord cursor_step(const ScreenKey *key)
{
    static const TileCoord arrows[] = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}};
    const Key pressed = key->event.key;
    const MoveAxis axis = action_axis(key->action);

    if (pressed >= KEY_ARROW_UP && pressed <= KEY_ARROW_LEFT)
        return arrows[pressed - KEY_ARROW_UP];
    if (axis == AXIS_NONE)
        return (TileCoord){0, 0};

    const int direction = action_defs[key->action].direction;
    return axis == AXIS_WALK ? (TileCoord){0, -direction} : (TileCoord){direction, 0};
}

static void move_cursor(Screen *screen, TileCoord step, bool is_far)
{
    enum { FAR_TILES = 8 };
    const Level *level = &screen->context->flow->session.run->level;
    const TileCoord from = map_screen_automap(screen).cursor;
    const int tiles = is_far ? FAR_TILES : 1;
    MapState *state = screen->state;

    state->has_cursor = true;
    state->cursor = (TileCoord){int_clamp(from.x + tiles * step.x, 0, level->width - 1),
                                int_clamp(from.y + tiles * step.y, 0, level->height - 1)};
}

static void zoom(const Screen *screen, int step)
{
    const Automap automap = map_screen_automap(screen);

    screen->context->flow->hud.map_zoom = automap_layout_next_zoom(&automap, step);
}

/* During a journey the map follows the player. */
static void release_cursor_if_travelling(Screen *screen)
{
    MapState *state = screen->state;

    state->has_cursor &= !route_is_travelling(&screen->context->flow->keys.route);
}

static bool take_command(Screen *screen, const ScreenKey *key)
{
    const ScreenContext *context = screen->context;
    const bool goes = key->action == ACTION_USE || key->action == ACTION_FIRE;

    if (key->action == ACTION_ZOOM_IN || key->action == ACTION_ZOOM_OUT)
        zoom(screen, key->action == ACTION_ZOOM_IN ? 1 : -1);
    else if (goes && may_travel(context))
        report(context, travel_to(&context->flow->keys, context->flow->session.run,
                                  map_screen_automap(screen).cursor));
    else if (key->event.key == KEY_ESCAPE)
        screen_stack_pop(context->stack);
    else
        return session_is_spectating(&context->flow->session) && spectator_keys_take(context, key);
    return true;
}

static bool take_key(Screen *screen, const ScreenKey *key)
{
    const TileCoord step = cursor_step(key);
    bool is_taken = true;

    if (key->is_chord || key->event.phase == KEY_RELEASED)
        return false;
    if (step.x != 0 || step.y != 0)
        move_cursor(screen, step, (key->event.mods & MOD_SHIFT) != 0);
    else
        is_taken = map_screen_take_travel_key(screen->context, key) ||
                   (key->is_fresh && take_command(screen, key));
    release_cursor_if_travelling(screen);
    screen_stack_invalidate(screen->context->stack);
    return is_taken;
}

/* A press plans the way to a tile, and a drag draws on from there. The walk begins on release. */
static void draw_route(Screen *screen, const MouseEvent *event, const MapLayout *layout)
{
    const ScreenContext *context = screen->context;
    const TileCoord touched = automap_layout_coord_at(layout, event->col, event->row);

    if (event->phase == MOUSE_PRESSED)
        report(context, travel_to(&context->flow->keys, context->flow->session.run, touched));
    else if (route_is_travelling(&context->flow->keys.route))
        travel_extend(&context->flow->keys, context->flow->session.run, touched);
    if (event->phase == MOUSE_RELEASED)
        release_cursor_if_travelling(screen);
}

static void take_mouse(Screen *screen, const MouseEvent *event, bool is_of_drag)
{
    const ScreenContext *context = screen->context;

    if (!window_size_is_playable(context->window->cols, context->window->rows))
        return;

    const Automap automap = map_screen_automap(screen);
    const MapLayout layout = automap_layout(&automap);
    const bool is_on_plan = event->row < layout.rows && event->col < layout.cols;
    if (event->phase == MOUSE_WHEEL_UP || event->phase == MOUSE_WHEEL_DOWN)
        zoom(screen, event->phase == MOUSE_WHEEL_UP ? 1 : -1);
    else if (is_of_drag && event->phase == MOUSE_PRESSED && event->row >= layout.rows)
        screen_stack_pop(context->stack);
    else if (is_of_drag && is_on_plan && may_travel(context))
        draw_route(screen, event, &layout);
    screen_stack_invalidate(context->stack);
}

static void draw(const Screen *screen, const DrawTarget *target)
{
    /* A long legend cuts off the last of these, which the status bar names too. */
    static const char player_keys[] =
        "Arrows: cursor\nClick: go\n{zoom-in} {zoom-out}: zoom\n{map}: close\n{use}: go there\n"
        "{explore}: explore\n{lamp}: to a lamp\n{stairs}: to stairs\n";
    static const char spectator_keys[] =
        "Arrows: cursor\n{zoom-in} {zoom-out}: zoom\n{map}: close\n";
    const bool is_spectating = session_is_spectating(&screen->context->flow->session);
    const Automap automap = map_screen_automap(screen);
    char keys[HUD_MESSAGE_CAPACITY];

    hint_text_expand(screen->context->keymap, is_spectating ? spectator_keys : player_keys, keys,
                     sizeof keys);
    automap_draw(&automap, target->renderer, &target->writer, keys);
    game_view_draw_hud(screen->context, target,
                       is_spectating ? "{map} view"
                                     : "{use} go  {explore} explore  {lamp} lamp  {stairs} stairs",
                       false);
}

static Hash picture_signature(Screen *screen, Renderer *renderer)
{
    const Automap automap = map_screen_automap(screen);

    (void)renderer;
    return automap_signature(&automap);
}

const ScreenDef map_screen = {
    .state_size = sizeof(MapState),
    .key = take_key,
    .mouse = take_mouse,
    .draw = draw,
    .picture_signature = picture_signature,
    .runs_game = true,
    .needs_mouse = true,
    .allows_game_keys = true,
};
