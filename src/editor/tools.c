#include "editor/tools.h"

#include "editor/catalogue.h"
#include "editor/document/height_painting.h"
#include "editor/document/links.h"

void tools_choose(Editor *editor, Tool tool)
{
    static const char *const advice[TOOL_COUNT] = {
        [TOOL_BRUSH] = "Space draws one tile",
        [TOOL_LINE] = "Space at each end draws a line",
        [TOOL_RECTANGLE] = "Space at two corners draws a solid rectangle",
        [TOOL_ROOM] = "Space at two corners draws walls round floor",
        [TOOL_FILL] = "Space fills all that is like this tile and joins it",
        [TOOL_SELECT] = "Space at two corners selects",
        [TOOL_STAIR] = "Space at its foot and at its head draws a stair, as wide as they are apart",
        [TOOL_JOIN] = "Space on a sender, such as a lever or a key, and then on what it works",
    };

    editor_cancel(editor);
    editor->tool = tool;
    if (tool == TOOL_STAIR)
        editor->layer = LAYER_FLOORS;
    else if (tool == TOOL_ROOM || tool == TOOL_JOIN)
        editor->layer = LAYER_THINGS;
    EDITOR_SAY(editor, "%s", advice[tool]);
}

void tools_next_layer(Editor *editor)
{
    static const char *const advice[LAYER_COUNT] = {
        [LAYER_FLOORS] =
            "Floors, in quarters of a cell. A body steps up one, and needs three to pass",
        [LAYER_CEILINGS] = "Ceilings, which are usually four above their floors",
        [LAYER_THINGS] = "Things"};

    editor->layer = (editor->layer + 1) % LAYER_COUNT;
    if (editor->tool == TOOL_ROOM || editor->tool == TOOL_STAIR || editor->tool == TOOL_JOIN)
        tools_choose(editor, TOOL_BRUSH);
    EDITOR_SAY(editor, "%s", advice[editor->layer]);
}

/* A room is of wall and floor, and a selection of nothing, so other things need the brush. */
void tools_pick(Editor *editor, Thing thing)
{
    const Shelf shelf = catalogue_shelf_of(thing_meaning(&thing));

    editor_set_brush(editor, thing);
    editor->layer = LAYER_THINGS;
    if (editor->tool >= TOOL_SELECT || (shelf != SHELF_WALLS && shelf != SHELF_FLOORS)) {
        editor_cancel(editor);
        editor->tool = TOOL_BRUSH;
    }
}

static HeightGrid grid_of(const Editor *editor)
{
    return editor->layer == LAYER_CEILINGS ? MAP_CEILINGS : MAP_FLOORS;
}

static int height_at_cursor(const Editor *editor, HeightGrid grid)
{
    return height_painting_get(*document_cell(&editor->document, editor->cursor), grid);
}

void tools_pick_height(Editor *editor, int height)
{
    if (editor->layer != LAYER_THINGS)
        editor->height_brushes[editor->layer] = height;
}

void tools_pick_up(Editor *editor)
{
    if (editor->layer == LAYER_THINGS)
        editor_set_brush(editor, document_thing(&editor->document, editor->cursor));
    tools_pick_height(editor, height_at_cursor(editor, grid_of(editor)));
}

static bool draw_figure(Editor *editor, Figure figure, const Thing *thing, int height)
{
    if (editor->layer == LAYER_THINGS)
        return painting_figure(&editor->document, figure, thing);
    height_painting_figure(&editor->document, figure, grid_of(editor), height);
    return true;
}

static bool draw_with_brush(Editor *editor, Figure figure)
{
    return draw_figure(editor, figure, &editor->brush, editor->height_brushes[grid_of(editor)]);
}

static bool fill_with_brush(Editor *editor)
{
    if (editor->layer == LAYER_THINGS)
        return painting_fill(&editor->document, editor->cursor, &editor->brush);
    height_painting_fill(&editor->document, editor->cursor, grid_of(editor),
                         editor->height_brushes[grid_of(editor)]);
    return true;
}

static void draw_stair(Editor *editor)
{
    if (!height_painting_stair(&editor->document, editor->anchor, editor->cursor))
        EDITOR_SAY(editor, "It is too steep to climb: a stair needs a tile for each quarter");
    editor_commit(editor, true);
}

/* The sender stays chosen, so that it can be joined to several things. */
static void join(Editor *editor)
{
    static const char *const news[] = {
        [LINK_JOINED] = "Joined. Space joins another, or parts these again; Esc ends",
        [LINK_JOINED_AMBUSH] = "Joined: it is absent until then. Space joins another; Esc ends",
        [LINK_PARTED] = "Parted",
        [LINK_CANNOT_HEAR] =
            "Only a door, gate, secret wall, exit, lift, lamp, enemy or note hears",
        [LINK_IS_LOCKED] = "A door has a lock or a signal, and not both",
        [LINK_NO_ROOM] = ""};
    const Thing thing = document_thing(&editor->document, editor->cursor);

    if (!editor->has_anchor || coord_equal(editor->anchor, editor->cursor)) {
        editor->has_anchor = links_can_send(&thing);
        editor->anchor = editor->cursor;
        EDITOR_SAY(
            editor, "%s",
            editor->has_anchor
                ? "Now Space on what it is to open, move, light or wake"
                : "Only a lever, plate, floor, note, lamp, item, enemy, cask or barricade sends");
        return;
    }

    const LinkResult result =
        links_toggle(&editor->document, (Link){editor->anchor, editor->cursor});
    EDITOR_SAY(editor, "%s", news[result]);
    editor_commit(editor, result != LINK_NO_ROOM);
}

Figure tools_figure(const Editor *editor)
{
    static const Shape shapes[TOOL_COUNT] = {[TOOL_RECTANGLE] = SHAPE_RECTANGLE,
                                             [TOOL_ROOM] = SHAPE_ROOM,
                                             [TOOL_SELECT] = SHAPE_RECTANGLE,
                                             [TOOL_STAIR] = SHAPE_RECTANGLE};

    return (Figure){.shape = shapes[editor->tool], .from = editor->anchor, .to = editor->cursor};
}

bool tools_stroke(Editor *editor, TileCoord from)
{
    const Figure line = {.shape = SHAPE_LINE, .from = from, .to = editor->cursor};

    editor_touch(editor);
    return draw_with_brush(editor, line);
}

static void finish_figure(Editor *editor)
{
    const TileRect rect = tile_rect_between(editor->anchor, editor->cursor);
    Document *document = &editor->document;

    editor->has_anchor = false;
    if (editor->tool == TOOL_SELECT)
        editor->selection = rect;
    else if (editor->tool == TOOL_ROOM)
        editor_commit(editor, painting_room(document, rect, &editor->wall, &editor->floor));
    else if (editor->tool == TOOL_STAIR)
        draw_stair(editor);
    else
        editor_commit(editor, draw_with_brush(editor, tools_figure(editor)));
}

static void put_down(Editor *editor, TileCoord at)
{
    const Thing floor = thing_from("floor");
    const bool is_done = painting_paste(&editor->document, &editor->clipping, at, &floor);

    editor_cancel(editor);
    editor_commit(editor, is_done);
}

void tools_apply(Editor *editor)
{
    if (editor->clipping.cells != NULL) {
        put_down(editor, editor->cursor);
    } else if (editor->tool == TOOL_BRUSH) {
        editor_commit(editor, tools_stroke(editor, editor->cursor));
    } else if (editor->tool == TOOL_FILL) {
        editor_commit(editor, fill_with_brush(editor));
    } else if (editor->tool == TOOL_JOIN) {
        join(editor);
    } else if (editor->has_anchor) {
        finish_figure(editor);
    } else {
        editor_cancel(editor);
        editor->has_anchor = true;
        editor->anchor = editor->cursor;
    }
}

/* A selection that is still being drawn counts as made. Empty if there is none. */
static TileRect take_selection(Editor *editor)
{
    if (editor->has_anchor && editor->tool == TOOL_SELECT)
        finish_figure(editor);
    return editor->selection;
}

/* The selection, or else the tile at the cursor. */
static Figure take_target(Editor *editor)
{
    const TileRect rect = take_selection(editor);

    if (tile_rect_area(rect) == 0)
        return (Figure){SHAPE_RECTANGLE, editor->cursor, editor->cursor};
    return (Figure){SHAPE_RECTANGLE, tile_rect_coord(rect, 0),
                    tile_rect_coord(rect, tile_rect_area(rect) - 1)};
}

void tools_erase(Editor *editor)
{
    const Figure target = take_target(editor);
    const Thing floor = thing_from("floor");

    editor_cancel(editor);
    editor_commit(editor, draw_figure(editor, target, &floor, 0));
}

void tools_raise(Editor *editor, int step)
{
    const Figure target = take_target(editor);
    const HeightGrid grid = grid_of(editor);

    if (height_painting_step(&editor->document, tile_rect_between(target.from, target.to), grid,
                             step))
        EDITOR_SAY(editor, "No floor is below 0, so all the rest has been raised");
    editor->height_brushes[grid] = height_at_cursor(editor, grid);
    editor_commit(editor, true);
}

void tools_toggle_sky(Editor *editor)
{
    const Figure target = take_target(editor);
    const int height =
        height_at_cursor(editor, MAP_CEILINGS) == CEILING_SKY ? CEILING_USUAL : CEILING_SKY;

    height_painting_figure(&editor->document, target, MAP_CEILINGS, height);
    editor->height_brushes[MAP_CEILINGS] = height;
    editor_commit(editor, true);
}

void tools_lift(Editor *editor, bool is_move)
{
    const TileRect rect = take_selection(editor);

    if (tile_rect_area(rect) == 0) {
        EDITOR_SAY(editor, "Select something first, with V");
        return;
    }
    editor_cancel(editor);
    editor->clipping = painting_copy(&editor->document, rect, is_move);
    editor->cursor = tile_rect_coord(rect, 0);
    EDITOR_SAY(editor, "Move it, and Space puts it down");
}

void tools_mirror(Editor *editor, bool swaps_east_and_west)
{
    const TileRect selection = take_selection(editor);
    const TileRect rect =
        tile_rect_area(selection) > 0 ? selection : document_bounds(&editor->document);
    const bool is_in_place = editor->clipping.cells == NULL;

    if (is_in_place)
        editor->clipping = painting_copy(&editor->document, rect, true);
    editor->clipping.flips_x ^= swaps_east_and_west;
    editor->clipping.flips_y ^= !swaps_east_and_west;
    if (is_in_place) {
        put_down(editor, tile_rect_coord(rect, 0));
        editor->selection = selection;
    }
}
