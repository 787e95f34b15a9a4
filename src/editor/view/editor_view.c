#include "editor/view/editor_view.h"

#include "base/string_append.h"
#include "editor/commands.h"
#include "editor/tools.h"
#include "editor/view/plan.h"

enum { LINE_CAPACITY = THING_CAPACITY + 32 };

/* The rows of the notes, under the view. The faults take the rest. */
enum { NOTE_HERE, NOTE_BRUSH, NOTE_FAULTS, MIN_NOTE_ROWS = 7 };

/* A list of these ends with one that has no label. */
typedef struct {
    const char *key_name, *label;
    Key key;
} Button;

static const Button tool_buttons[TOOL_COUNT + 1] = {{"B", "Brush", 'b'}, {"L", "Line", 'l'},
                                                    {"R", "Rect", 'r'},  {"O", "Room", 'o'},
                                                    {"F", "Fill", 'f'},  {"V", "Select", 'v'}};

static const Button usual_buttons[] = {{"Tab", "pick", KEY_TAB},
                                       {"E", "options", 'e'},
                                       {"X", "erase", 'x'},
                                       {"U", "undo", 'u'},
                                       {"P", "play", 'p'},
                                       {"T", "bot", 't'},
                                       {"^S", "save", COMMAND_KEY_SAVE},
                                       {"Esc", "more", KEY_ESCAPE},
                                       {0}};

static const Button selection_buttons[] = {{"C", "copy", 'c'},
                                           {"M", "move", 'm'},
                                           {"H", "mirror across", 'h'},
                                           {"J", "mirror down", 'j'},
                                           {"X", "erase", 'x'},
                                           {"Esc", "cancel", KEY_ESCAPE},
                                           {0}};

static const Button clipping_buttons[] = {{"Space", "put down", ' '},
                                          {"H", "mirror across", 'h'},
                                          {"J", "mirror down", 'j'},
                                          {"Esc", "cancel", KEY_ESCAPE},
                                          {0}};

static const Button *buttons_of(const Editor *editor)
{
    if (editor->clipping.cells != NULL)
        return clipping_buttons;
    return tile_rect_area(editor->selection) > 0 ? selection_buttons : usual_buttons;
}

/* With a space on each side, and one between. */
static int button_cols(const Button *button)
{
    return text_width(button->key_name) + text_width(button->label) + 3;
}

/* Returns the column after them. `chosen` is an index, or -1. */
static int draw_buttons(const TextWriter *writer, int row, const Button buttons[], int chosen)
{
    int col = 0;

    for (int i = 0; buttons[i].label != NULL; col += button_cols(&buttons[i++])) {
        text_draw_fill(writer, (Area){col, row, button_cols(&buttons[i]), 1},
                       i == chosen ? TEXT_CHOSEN : TEXT_PLAIN);

        const int end = text_draw(writer, col + 1, row, buttons[i].key_name,
                                  i == chosen ? TEXT_CHOSEN : TEXT_STRONG);
        text_draw(writer, end + 1, row, buttons[i].label, i == chosen ? TEXT_CHOSEN : TEXT_FAINT);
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
        return find_button(tool_buttons, col);
    if (row == layout.keys_row)
        return find_button(buttons_of(editor_of(context)), col);
    if (col < layout.view.col || row >= layout.message_row)
        return KEY_NONE;
    if (row < layout.notes.row)
        return col < layout.view.col + layout.view.cols / 2 ? ',' : '.';
    if (row == layout.notes.row + NOTE_HERE)
        return 'e';
    return row == layout.notes.row + NOTE_BRUSH ? KEY_TAB : 'n';
}

static void draw_title(const Editor *editor, const TextWriter *writer)
{
    const int first = draw_buttons(writer, 0, tool_buttons, (int)editor->tool) + 1;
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

static void draw_notes(const Editor *editor, const TextWriter *writer, Area area)
{
    const Thing here = document_thing(&editor->document, editor->cursor);
    char text[LINE_CAPACITY];

    snprintf(text, sizeof text, "%d,%d ", editor->cursor.x, editor->cursor.y);
    text_draw(writer, text_draw(writer, area.col, area.row + NOTE_HERE, text, TEXT_FAINT),
              area.row + NOTE_HERE, here.text, TEXT_PLAIN);
    text_draw(writer, text_draw(writer, area.col, area.row + NOTE_BRUSH, "Brush ", TEXT_FAINT),
              area.row + NOTE_BRUSH, editor->brush.text, TEXT_STRONG);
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
                                    .path = editor->file.path,
                                    .paths = context->paths,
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
    draw_buttons(writer, layout.keys_row, buttons_of(editor), -1);
}
