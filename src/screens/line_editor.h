/* One line of text being typed. */
#ifndef DIMHALL_SCREENS_LINE_EDITOR_H
#define DIMHALL_SCREENS_LINE_EDITOR_H

#include "base/utf8.h"
#include "term/event.h"

enum {
    LINE_EDITOR_MAX_LETTERS = 255,
    LINE_EDITOR_CAPACITY = (LINE_EDITOR_MAX_LETTERS + 1) * UTF8_MAX_BYTES, /* with the cursor */
};

typedef struct {
    wchar_t letters[LINE_EDITOR_MAX_LETTERS + 1];
    int length, max_length;
} LineEditor;

typedef enum { LINE_UNCHANGED, LINE_CHANGED, LINE_ACCEPTED, LINE_CANCELLED } LineEditResult;

/* `max_length` counts code points, and is at most LINE_EDITOR_MAX_LETTERS. */
void line_editor_init(LineEditor *editor, const char *text, int max_length);

/* Enter accepts the line, Esc cancels it and Backspace takes back a letter with its marks. */
LineEditResult line_editor_key(LineEditor *editor, const KeyEvent *event);

void line_editor_text(const LineEditor *editor, char text[LINE_EDITOR_CAPACITY]);
void line_editor_text_with_cursor(const LineEditor *editor, char text[LINE_EDITOR_CAPACITY]);

#endif
