#include "editor/screens/editor_screen.h"

#include "editor/commands.h"
#include "editor/files/file_commands.h"
#include "editor/tools.h"
#include "editor/view/editor_view.h"
#include "editor/view/plan.h"
#include "screens/screen_stack.h"

enum { FAR_TILES = 8, WHEEL_TILES = 4 };

/* A drag that began on the plan with the left button. */
typedef struct {
    bool is_on;
    TileCoord start;
    bool has_failed; /* a stroke of the brush found the legend full */
} Drag;

static void move_cursor(Editor *editor, Compass way, int tiles)
{
    const TileCoord step = coord_step((TileCoord){0, 0}, way);

    editor->facing = compass_angle(way);
    editor_set_cursor(
        editor, (TileCoord){editor->cursor.x + tiles * step.x, editor->cursor.y + tiles * step.y});
}

/* -1 unless it is an arrow, or one of W, A, S and D. */
static int direction_of(Key key)
{
    static const Key keys[COMPASS_COUNT][2] = {[EAST] = {KEY_ARROW_RIGHT, 'd'},
                                               [SOUTH] = {KEY_ARROW_DOWN, 's'},
                                               [WEST] = {KEY_ARROW_LEFT, 'a'},
                                               [NORTH] = {KEY_ARROW_UP, 'w'}};

    for (int way = 0; way < COMPASS_COUNT; way++) {
        if (key == keys[way][0] || key == keys[way][1])
            return way;
    }
    return -1;
}

static void perform(const ScreenContext *context, Key key)
{
    Editor *editor = editor_of(context);

    if (key == ' ' || key == KEY_RETURN)
        tools_apply(editor);
    else if (key != KEY_ESCAPE || !editor_cancel(editor))
        commands_perform(context, key);
}

static void end_drag(Screen *screen)
{
    Editor *editor = editor_of(screen->context);
    Drag *drag = screen->state;

    if (drag->is_on && editor->tool == TOOL_BRUSH && editor->clipping.cells == NULL)
        editor_commit(editor, !drag->has_failed);
    *drag = (Drag){0};
}

static bool take_key(Screen *screen, const ScreenKey *key)
{
    const KeyEvent *event = &key->event;
    const Key meant = event->symbol > '~' || event->symbol == KEY_NONE ? event->key : event->symbol;
    Editor *editor = editor_of(screen->context);

    if (event->phase == KEY_RELEASED || meant == KEY_NONE || meant > KEY_ARROW_LEFT)
        return true;
    end_drag(screen);
    editor->is_dragging = false;
    editor->message.text[0] = '\0';
    screen_stack_invalidate(screen->context->stack);
    if ((event->mods & MOD_CONTROL) && meant == 'e')
        perform(screen->context, COMMAND_KEY_EPISODE);
    else if (event->mods & MOD_CONTROL)
        perform(screen->context, meant == 's' ? COMMAND_KEY_SAVE : KEY_NONE);
    else if (direction_of(meant) >= 0)
        move_cursor(editor, (Compass)direction_of(meant), event->mods & MOD_SHIFT ? FAR_TILES : 1);
    else
        perform(screen->context, meant);
    return true;
}

/* The brush draws along the drag. Any other tool acts at its press, and again at its release. */
static void follow_drag(Screen *screen, const MouseEvent *event, TileCoord coord)
{
    Editor *editor = editor_of(screen->context);
    Drag *drag = screen->state;
    const TileCoord from = editor->cursor;
    const bool is_press = event->phase == MOUSE_PRESSED;
    const bool has_clipping = editor->clipping.cells != NULL;

    editor_set_cursor(editor, coord);
    if (editor->tool == TOOL_BRUSH && !has_clipping)
        drag->has_failed |= !tools_stroke(editor, is_press ? editor->cursor : from);
    else if (is_press ? !has_clipping && (!editor->has_anchor || editor->tool == TOOL_JOIN)
                      : event->phase == MOUSE_RELEASED && (has_clipping || editor->has_anchor) &&
                            (editor->tool != TOOL_JOIN || !coord_equal(drag->start, coord)))
        tools_apply(editor);
    if (event->phase == MOUSE_RELEASED)
        end_drag(screen);
}

static void take_mouse(Screen *screen, const MouseEvent *event, bool is_of_drag)
{
    const ScreenContext *context = screen->context;
    const Area plan = editor_view_layout(context->window).plan;
    const bool is_on_plan =
        event->col < plan.cols && event->row >= plan.row && event->row < plan.row + plan.rows;
    Editor *editor = editor_of(context);
    const TileCoord coord = plan_coord_at(editor, plan, event->col, event->row);
    Drag *drag = screen->state;

    screen_stack_invalidate(context->stack);
    if (is_of_drag && event->phase == MOUSE_PRESSED) {
        end_drag(screen);
        drag->start = coord;
        drag->is_on = is_on_plan && event->button == BUTTON_LEFT &&
                      tile_rect_contains(document_bounds(&editor->document), coord);
        editor->message.text[0] = '\0';
    }
    editor->is_dragging = is_of_drag && drag->is_on && event->phase != MOUSE_RELEASED;
    if (event->phase == MOUSE_WHEEL_UP || event->phase == MOUSE_WHEEL_DOWN)
        move_cursor(editor, event->phase == MOUSE_WHEEL_UP ? NORTH : SOUTH, WHEEL_TILES);
    else if (is_of_drag && drag->is_on)
        follow_drag(screen, event, coord);
    else if (is_of_drag && event->phase == MOUSE_RELEASED && is_on_plan)
        editor_set_cursor(editor, coord);
    else if (is_of_drag && event->phase == MOUSE_RELEASED)
        perform(context, editor_view_key_at(context, event->col, event->row));
}

static void enter(Screen *screen)
{
    Editor *editor = editor_of(screen->context);

    if (editor->must_offer_drafts) {
        editor->must_offer_drafts = false;
        screen_stack_push(screen->context->stack, &drafts_screen);
    }
}

static void refresh(Screen *screen)
{
    Editor *editor = editor_of(screen->context);
    const int checked = editor->checked_revision;

    editor_rest(editor);
    if (editor->checked_revision != checked)
        screen_stack_invalidate(screen->context->stack);
}

static Hash picture_signature(Screen *screen, Renderer *renderer)
{
    const Editor *editor = editor_of(screen->context);
    const int64_t values[] = {editor->revision, editor->cursor.x, editor->cursor.y, editor->facing,
                              editor->lights_lamps};
    Hash hash = HASH_START;

    (void)renderer;
    for (int i = 0; i < COUNT_OF(values); i++)
        hash = hash_add(hash, values[i]);
    return hash;
}

const ScreenDef editor_screen = {
    .state_size = sizeof(Drag),
    .enter = enter,
    .key = take_key,
    .mouse = take_mouse,
    .refresh = refresh,
    .draw = editor_view_draw,
    .picture_signature = picture_signature,
};
