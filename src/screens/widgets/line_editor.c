#include "screens/widgets/line_editor.h"

#include "term/input/key_encodings.h"
#include "ui/grapheme.h"

#include <string.h>

void line_editor_init(LineEditor *editor, const char *text, LineLimit limit)
{
    editor->limit =
        (LineLimit){.letters = limit.letters > 0 ? limit.letters : LINE_EDITOR_MAX_BYTES,
                    .bytes = limit.bytes > 0 ? limit.bytes : LINE_EDITOR_MAX_BYTES};
    editor->length = utf8_decode(text, editor->letters, COUNT_OF(editor->letters));
    editor->cursor = editor->length;
}

/* Where the cursor would be after one whole character to the left, for a `step` of -1, or right. */
static int step_from_cursor(const LineEditor *editor, int step)
{
    int at = int_clamp(editor->cursor + step, 0, editor->length);

    while (at > 0 && at < editor->length && grapheme_role(editor->letters[at]) != CODE_POINT_BASE)
        at += step;
    return at;
}

/* What would not be drawn is not kept, so the line holds just what the player sees. */
static bool can_add(const LineEditor *editor, wchar_t letter)
{
    const CodePointRole role = grapheme_role(letter);
    char text[LINE_EDITOR_CAPACITY];
    const int bytes = utf8_encode(editor->letters, text, sizeof text) +
                      utf8_encode((const wchar_t[]){letter, L'\0'}, text, sizeof text);

    if (editor->length >= editor->limit.letters || bytes > editor->limit.bytes ||
        role == CODE_POINT_HIDDEN)
        return false;
    if (role == CODE_POINT_MARK)
        return editor->cursor > 0 &&
               editor->cursor - step_from_cursor(editor, -1) <= MAX_CELL_MARKS;
    return true;
}

/* Moves the letters from index `from` on, with their terminator, to begin at index `to`. */
static void move_tail(LineEditor *editor, int from, int to)
{
    wmemmove(&editor->letters[to], &editor->letters[from], (size_t)(editor->length - from) + 1);
    editor->length += to - from;
    editor->cursor = to;
}

static bool edit(LineEditor *editor, const KeyEvent *event)
{
    if (event->key == KEY_LINE_START || key_is_control_chord(event, 'a')) {
        editor->cursor = 0;
    } else if (event->key == KEY_LINE_END || key_is_control_chord(event, 'e')) {
        editor->cursor = editor->length;
    } else if (event->key == KEY_ARROW_LEFT || event->key == KEY_ARROW_RIGHT) {
        editor->cursor = step_from_cursor(editor, event->key == KEY_ARROW_LEFT ? -1 : 1);
    } else if (event->key == KEY_ERASE) {
        move_tail(editor, editor->cursor, step_from_cursor(editor, -1));
    } else if (event->key == KEY_DELETE_AHEAD) {
        move_tail(editor, step_from_cursor(editor, 1), editor->cursor);
    } else if (event->typed != KEY_NONE && !(event->mods & MOD_CONTROL) &&
               can_add(editor, (wchar_t)event->typed)) {
        move_tail(editor, editor->cursor, editor->cursor + 1);
        editor->letters[editor->cursor - 1] = (wchar_t)event->typed;
    } else {
        return false;
    }
    return true;
}

LineEditResult line_editor_key(LineEditor *editor, const KeyEvent *event)
{
    if (event->phase == KEY_RELEASED)
        return LINE_UNCHANGED;

    /* Alt-Enter may be Esc and then Enter that came together, and must not send the line. */
    if (event->key == KEY_RETURN && !(event->mods & (MOD_ALT | MOD_CONTROL)))
        return LINE_ACCEPTED;
    if (event->key == KEY_ESCAPE)
        return LINE_CANCELLED;
    return edit(editor, event) ? LINE_CHANGED : LINE_UNCHANGED;
}

void line_editor_text(const LineEditor *editor, char text[LINE_EDITOR_CAPACITY])
{
    utf8_encode(editor->letters, text, LINE_EDITOR_CAPACITY);
}

int line_editor_text_with_cursor(const LineEditor *editor, char text[LINE_EDITOR_CAPACITY])
{
    const int after = utf8_encode(&editor->letters[editor->cursor], text, LINE_EDITOR_CAPACITY);
    const int before = utf8_encode(editor->letters, text, LINE_EDITOR_CAPACITY) - after;

    memmove(text + before + 1, text + before, (size_t)after + 1);
    text[before] = after > 0 ? '|' : '_';
    return before;
}
