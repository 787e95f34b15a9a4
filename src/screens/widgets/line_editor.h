/* One line of text being typed. */
#ifndef DIMHALL_SCREENS_WIDGETS_LINE_EDITOR_H
#define DIMHALL_SCREENS_WIDGETS_LINE_EDITOR_H

#include "base/utf8.h"
#include "term/input/event.h"

enum {
    LINE_EDITOR_MAX_BYTES = 1023,
    LINE_EDITOR_CAPACITY = LINE_EDITOR_MAX_BYTES + 2, /* with the cursor and the terminator */
};

/* How much may be typed. A limit of 0 leaves only LINE_EDITOR_MAX_BYTES. */
typedef struct {
    int letters, bytes;
} LineLimit;

typedef struct {
    wchar_t letters[LINE_EDITOR_MAX_BYTES + 1];
    int length;
    int cursor; /* the index of the letter after it */
    LineLimit limit;
} LineEditor;

typedef enum { LINE_UNCHANGED, LINE_CHANGED, LINE_ACCEPTED, LINE_CANCELLED } LineEditResult;

/* `text` has at most LINE_EDITOR_MAX_BYTES, and is kept whole even if it is past the limit. */
void line_editor_init(LineEditor *editor, const char *text, LineLimit limit);

/*
 * Enter accepts the line and Esc cancels it. Left, Right, Backspace and Delete go by a letter with
 * its marks. Home and End, or Ctrl-A and Ctrl-E, go to its ends.
 */
LineEditResult line_editor_key(LineEditor *editor, const KeyEvent *event);

void line_editor_text(const LineEditor *editor, char text[LINE_EDITOR_CAPACITY]);

/* Returns the cursor's offset in `text`. */
int line_editor_text_with_cursor(const LineEditor *editor, char text[LINE_EDITOR_CAPACITY]);

#endif
