#include "editor/tools.h"

void tools_choose(Editor *editor, Tool tool)
{
    static const char *const advice[TOOL_COUNT] = {
        [TOOL_BRUSH] = "Space draws one tile",
        [TOOL_LINE] = "Space at each end draws a line",
        [TOOL_RECTANGLE] = "Space at two corners draws a solid rectangle",
        [TOOL_ROOM] = "Space at two corners draws walls round floor",
        [TOOL_FILL] = "Space fills all that is like this tile and joins it",
        [TOOL_SELECT] = "Space at two corners selects",
    };

    editor_cancel(editor);
    editor->tool = tool;
    EDITOR_SAY(editor, "%s", advice[tool]);
}

Figure tools_figure(const Editor *editor)
{
    static const Shape shapes[TOOL_COUNT] = {[TOOL_RECTANGLE] = SHAPE_RECTANGLE,
                                             [TOOL_ROOM] = SHAPE_ROOM,
                                             [TOOL_SELECT] = SHAPE_RECTANGLE};

    return (Figure){.shape = shapes[editor->tool], .from = editor->anchor, .to = editor->cursor};
}

bool tools_stroke(Editor *editor, TileCoord from)
{
    const Figure line = {.shape = SHAPE_LINE, .from = from, .to = editor->cursor};

    editor_touch(editor);
    return painting_figure(&editor->document, line, &editor->brush);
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
    else
        editor_commit(editor, painting_figure(document, tools_figure(editor), &editor->brush));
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
        editor_commit(editor, painting_fill(&editor->document, editor->cursor, &editor->brush));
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

void tools_erase(Editor *editor)
{
    const TileRect rect = take_selection(editor);
    const Thing floor = thing_from("floor");
    Figure figure = {.shape = SHAPE_RECTANGLE, .from = editor->cursor, .to = editor->cursor};

    if (tile_rect_area(rect) > 0) {
        figure.from = tile_rect_coord(rect, 0);
        figure.to = tile_rect_coord(rect, tile_rect_area(rect) - 1);
    }
    editor_cancel(editor);
    editor_commit(editor, painting_figure(&editor->document, figure, &floor));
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
