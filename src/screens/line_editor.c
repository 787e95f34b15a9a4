#include "screens/line_editor.h"

#include "base/string_append.h"

#include <assert.h>

void line_editor_init(LineEditor *editor, const char *text, int max_length)
{
    assert(max_length <= LINE_EDITOR_MAX_LETTERS);
    editor->max_length = max_length;
    editor->length = utf8_decode(text, editor->letters, max_length + 1);
}

LineEditResult line_editor_key(LineEditor *editor, const KeyEvent *event)
{
    if (event->phase == KEY_RELEASED || (event->mods & MOD_CONTROL))
        return LINE_UNCHANGED;
    if (event->key == KEY_RETURN)
        return LINE_ACCEPTED;
    if (event->key == KEY_ESCAPE)
        return LINE_CANCELLED;
    if (event->key == KEY_ERASE)
        editor->length = int_max(editor->length - 1, 0);
    else if (event->typed != KEY_NONE && editor->length < editor->max_length)
        editor->letters[editor->length++] = (wchar_t)event->typed;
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
