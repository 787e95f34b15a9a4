#include "screens/line_editor.h"

#include "base/string_append.h"
#include "ui/grapheme.h"

#include <assert.h>

void line_editor_init(LineEditor *editor, const char *text, int max_length)
{
    assert(max_length <= LINE_EDITOR_MAX_LETTERS);
    editor->max_length = max_length;
    editor->length = utf8_decode(text, editor->letters, max_length + 1);
}

/* Where the last whole character begins. */
static int last_base(const LineEditor *editor)
{
    int at = int_max(editor->length - 1, 0);

    while (at > 0 && grapheme_role(editor->letters[at]) != CODE_POINT_BASE)
        at--;
    return at;
}

/* What would not be drawn is not kept, so the line holds just what the player sees. */
static bool can_add(const LineEditor *editor, wchar_t letter)
{
    const CodePointRole role = grapheme_role(letter);

    if (editor->length == editor->max_length || role == CODE_POINT_HIDDEN)
        return false;
    if (role == CODE_POINT_MARK)
        return editor->length > 0 && editor->length - last_base(editor) <= MAX_CELL_MARKS;
    return true;
}

LineEditResult line_editor_key(LineEditor *editor, const KeyEvent *event)
{
    if (event->phase == KEY_RELEASED || (event->mods & MOD_CONTROL))
        return LINE_UNCHANGED;

    /* Alt-Enter may be Esc and then Enter that came together, and must not send the line. */
    if (event->key == KEY_RETURN && !(event->mods & MOD_ALT))
        return LINE_ACCEPTED;
    if (event->key == KEY_ESCAPE)
        return LINE_CANCELLED;
    if (event->key == KEY_ERASE)
        editor->length = last_base(editor);
    else if (event->typed != KEY_NONE && can_add(editor, (wchar_t)event->typed))
        editor->letters[editor->length++] = (wchar_t)event->typed;
    else
        return LINE_UNCHANGED;
    editor->letters[editor->length] = L'\0';
    return LINE_CHANGED;
}

void line_editor_text(const LineEditor *editor, char text[LINE_EDITOR_CAPACITY])
{
    utf8_encode(editor->letters, text, LINE_EDITOR_CAPACITY);
}

void line_editor_text_with_cursor(const LineEditor *editor, char text[LINE_EDITOR_CAPACITY])
{
    line_editor_text(editor, text);
    string_append(text, LINE_EDITOR_CAPACITY, "_");
}
