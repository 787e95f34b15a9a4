#include "editor/view/editor_view.h"

#include "base/string_append.h"
#include "editor/commands.h"
#include "editor/document/height_painting.h"
#include "editor/tools.h"
#include "editor/view/plan.h"

enum { LINE_CAPACITY = THING_CAPACITY + 32 };

/* The rows of the notes, under the view. The faults take the rest. */
enum { NOTE_HERE, NOTE_HEIGHTS, NOTE_BRUSH, NOTE_FAULTS, MIN_NOTE_ROWS = 7 };

/* A list of these ends with one that has no label. */
typedef struct {
    const char *key_name, *label;
    Key key;
} Button;

static const Key tool_keys[TOOL_COUNT] = {'b', 'l', 'r', 'o', 'f', 'v', '/', '&'};

static const Button thing_tools[] = {
    {"B", "Brush", 'b'}, {"L", "Line", 'l'},   {"R", "Rect", 'r'}, {"O", "Room", 'o'},
    {"F", "Fill", 'f'},  {"V", "Select", 'v'}, {"&", "Join", '&'}, {0}};

static const Button height_tools[] = {{"B", "Brush", 'b'},
                                      {"L", "Line", 'l'},
                                      {"R", "Rect", 'r'},
                                      {"/", "Stair", '/'},
                                      {"F", "Fill", 'f'},
                                      {"V", "Select", 'v'},
                                      {0}};

static const Button height_buttons[] = {
    {"+", "raise", '+'},        {"-", "lower", '-'},         {"*", "sky", '*'},
    {"0-9", "brush", KEY_NONE}, {"X", "usual", 'x'},         {"U", "undo", 'u'},
    {"Z", "next", 'z'},         {"Esc", "more", KEY_ESCAPE}, {0}};

static const Button usual_buttons[] = {{"Tab", "pick", KEY_TAB},
                                       {"E", "options", 'e'},
                                       {"X", "erase", 'x'},
                                       {"U", "undo", 'u'},
                                       {"P", "play", 'p'},
                                       {"T", "bot", 't'},
                                       {"^S", "save", COMMAND_KEY_SAVE},
                                       {"Esc", "more", KEY_ESCAPE},
                                       {0}};

static const Button selection_buttons[] = {{"C", "copy", 'c'},         {"M", "move", 'm'},
                                           {"H", "mirror", 'h'},       {"J", "flip", 'j'},
                                           {"+", "up", '+'},           {"-", "down", '-'},
                                           {"*", "sky", '*'},          {"X", "erase", 'x'},
                                           {"Esc", "end", KEY_ESCAPE}, {0}};

static const Button clipping_buttons[] = {{"Space", "put down", ' '},
                                          {"H", "mirror across", 'h'},
                                          {"J", "mirror down", 'j'},
                                          {"Esc", "cancel", KEY_ESCAPE},
                                          {0}};

static const Button *buttons_of(const Editor *editor)
{
    if (editor->clipping.cells != NULL)
        return clipping_buttons;
    if (tile_rect_area(editor->selection) > 0)
        return selection_buttons;
    return editor->layer == LAYER_THINGS ? usual_buttons : height_buttons;
}

static const Button *tools_of(const Editor *editor)
{
    return editor->layer == LAYER_THINGS ? thing_tools : height_tools;
}

/* With a space on each side, and one between. */
static int button_cols(const Button *button)
{
    return text_width(button->key_name) + text_width(button->label) + 3;
}

/* Returns the column after them. `chosen` is the key of one, or a key that none has. */
static int draw_buttons(const TextWriter *writer, int row, const Button buttons[], Key chosen)
{
    int col = 0;

    for (int i = 0; buttons[i].label != NULL; col += button_cols(&buttons[i++])) {
        text_draw_fill(writer, (Area){col, row, button_cols(&buttons[i]), 1},
                       buttons[i].key == chosen ? TEXT_CHOSEN : TEXT_PLAIN);

        const int end = text_draw(writer, col + 1, row, buttons[i].key_name,
                                  buttons[i].key == chosen ? TEXT_CHOSEN : TEXT_STRONG);
        text_draw(writer, end + 1, row, buttons[i].label,
                  buttons[i].key == chosen ? TEXT_CHOSEN : TEXT_FAINT);
    }
    return col;
}

static Key find_button(const Button buttons[], int col)
{
    for (int i = 0; buttons[i].label != NULL; i++) {
        col -= button_cols(&buttons[i]);
        if (col < 0)
            return buttons[i].key;
    }
    return KEY_NONE;
}

EditorLayout editor_view_layout(const Window *window)
{
    enum { MIN_COLS_FOR_VIEW = 56, MIN_ROWS_FOR_VIEW = 14, VIEW_PERCENT = 46, BAR_ROWS = 3 };
    const int rows = window->rows - BAR_ROWS;
    const bool has_view = window->cols >= MIN_COLS_FOR_VIEW && window->rows >= MIN_ROWS_FOR_VIEW;
    const int view_cols = has_view ? window->cols * VIEW_PERCENT / 100 : 0;
    const int view_rows = has_view ? int_min(rows - MIN_NOTE_ROWS, view_cols * 2 / 5) : 0;
    const int view_col = window->cols - view_cols;

    return (EditorLayout){
        .plan = {0, 1, view_col - has_view, rows},
        .view = {view_col, 1, view_cols, view_rows},
        .notes = {view_col, 1 + view_rows, view_cols, has_view ? rows - view_rows : 0},
        .message_row = window->rows - 2,
        .keys_row = window->rows - 1};
}

Key editor_view_key_at(const ScreenContext *context, int col, int row)
{
    const EditorLayout layout = editor_view_layout(context->window);

    if (row == 0)
        return find_button(tools_of(editor_of(context)), col);
    if (row == layout.keys_row)
        return find_button(buttons_of(editor_of(context)), col);
    if (col < layout.view.col || row >= layout.message_row)
        return KEY_NONE;
    if (row < layout.notes.row)
        return col < layout.view.col + layout.view.cols / 2 ? ',' : '.';
    if (row == layout.notes.row + NOTE_HERE)
        return 'e';
    if (row == layout.notes.row + NOTE_HEIGHTS)
        return 'z';
    return row == layout.notes.row + NOTE_BRUSH ? KEY_TAB : 'n';
}

static void draw_title(const Editor *editor, const TextWriter *writer)
{
    const int first = draw_buttons(writer, 0, tools_of(editor), tool_keys[editor->tool]) + 1;
    const char *mark = editor->is_unsaved ? " *" : "";
    char text[LINE_CAPACITY] = "";

    string_append(text, sizeof text, "%s", path_base_name(editor->file.path));
    utf8_make_printable(text);
    text_cut(text, int_max(writer->grid->cols - first - 1 - text_width(mark), 0));
    string_append(text, sizeof text, "%s", mark);
    text_draw(writer, int_max(writer->grid->cols - 1 - text_width(text), first), 0, text,
              TEXT_PLAIN);
}

static void draw_faults(const Editor *editor, const TextWriter *writer, Area area)
{
    const FaultList *list = &editor->faults;
    const int faults = list->count - list->warning_count;
    char line[LINE_CAPACITY];

    if (editor->checked_revision != editor->revision || list->count == 0) {
        text_draw(writer, area.col, area.row,
                  editor->checked_revision == editor->revision ? "No faults" : "Not checked yet",
                  editor->checked_revision == editor->revision ? TEXT_GREEN : TEXT_FAINT);
        return;
    }
    snprintf(line, sizeof line, "Faults %d, warnings %d: N goes there", faults,
             list->warning_count);
    text_draw(writer, area.col, area.row, line, faults > 0 ? TEXT_RED : TEXT_ORANGE);

    const char *text = list->faults[int_max(editor->next_fault - 1, 0) % list->count].message.text;
    for (int row = 1; row < area.rows && text_wrap(&text, area.cols, line, sizeof line); row++)
        text_draw(writer, area.col, area.row + row, line, TEXT_PLAIN);
}

static void append_height(char text[LINE_CAPACITY], HeightGrid grid, int height)
{
    string_append(text, LINE_CAPACITY, "%s ", grid == MAP_FLOORS ? "floor" : "ceiling");
    if (grid == MAP_CEILINGS && (height == CEILING_SKY || height == CEILING_USUAL))
        string_append(text, LINE_CAPACITY, "%s", height == CEILING_SKY ? "sky" : "usual");
    else
        string_append(text, LINE_CAPACITY, "%d", height);
}

static void draw_heights(const Editor *editor, const TextWriter *writer, int col, int row)
{
    const DocumentCell cell = *document_cell(&editor->document, editor->cursor);

    col = text_draw(writer, col, row, "Z", TEXT_STRONG);
    for (HeightGrid grid = 0; grid < MAP_HEIGHT_GRIDS; grid++) {
        char text[LINE_CAPACITY] = "";

        append_height(text, grid, height_painting_resolve(cell, grid));
        col = text_draw(writer, col + 1, row, text,
                        (Layer)grid == editor->layer ? TEXT_CHOSEN : TEXT_FAINT) +
              1;
    }
}

static void draw_notes(const Editor *editor, const TextWriter *writer, Area area)
{
    const Thing here = document_thing(&editor->document, editor->cursor);
    char text[LINE_CAPACITY];

    snprintf(text, sizeof text, "%d,%d ", editor->cursor.x, editor->cursor.y);
    text_draw(writer, text_draw(writer, area.col, area.row + NOTE_HERE, text, TEXT_FAINT),
              area.row + NOTE_HERE, here.text, TEXT_PLAIN);
    draw_heights(editor, writer, area.col, area.row + NOTE_HEIGHTS);
    snprintf(text, sizeof text, "%s", editor->layer == LAYER_THINGS ? editor->brush.text : "");
    if (editor->layer != LAYER_THINGS)
        append_height(text, (HeightGrid)editor->layer, editor->height_brushes[editor->layer]);
    text_draw(writer, text_draw(writer, area.col, area.row + NOTE_BRUSH, "Brush ", TEXT_FAINT),
              area.row + NOTE_BRUSH, text, TEXT_STRONG);
    draw_faults(editor, writer,
                (Area){area.col, area.row + NOTE_FAULTS, area.cols, area.rows - NOTE_FAULTS});
}

void editor_view_draw(const Screen *screen, const DrawTarget *target)
{
    const ScreenContext *context = screen->context;
    const TextWriter *writer = &target->writer;
    const EditorLayout layout = editor_view_layout(context->window);
    Editor *editor = editor_of(context);
    const PreviewRequest request = {.document = &editor->document,
                                    .place = editor_place(editor),
                                    .revision = editor->revision,
                                    .cursor = editor->cursor,
                                    .facing = editor->facing,
                                    .lights_lamps = editor->lights_lamps};

    text_draw_clear(writer);
    draw_title(editor, writer);
    plan_draw(editor, writer, layout.plan);
    if (layout.view.rows > 0) {
        preview_draw(&editor->preview, &request, target, layout.view);
        draw_notes(editor, writer, layout.notes);
    }
    text_draw(writer, 1, layout.message_row, editor->message.text, TEXT_PLAIN);
    draw_buttons(writer, layout.keys_row, buttons_of(editor), KEY_RETURN);
}
