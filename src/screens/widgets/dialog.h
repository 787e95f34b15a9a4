/* The panels that tell the player one thing or ask one question, and then close. */
#ifndef DIMHALL_SCREENS_WIDGETS_DIALOG_H
#define DIMHALL_SCREENS_WIDGETS_DIALOG_H

#include "screens/screen.h"
#include "screens/widgets/line_editor.h"

/* Called once the panel has closed, with the text that it then had. */
typedef void (*DialogAnswer)(const ScreenContext *context, const char *text, int argument);

typedef struct {
    const char *title;  /* a literal */
    const char *text;   /* copied */
    const char *accept; /* for dialog_confirm: the label of the line that goes ahead; a literal */
    LineLimit limit;    /* for dialog_prompt */
    DialogAnswer on_accept;
    int argument;
} Dialog;

extern const ScreenDef notice_screen;
extern const ScreenDef confirm_screen;

/* Copies `text`, which is printable but for any newlines. `title` is a literal. */
void dialog_tell(const ScreenContext *context, const char *title, const char *text);

/* Tells of a fault, and puts it in a host's log. */
void dialog_tell_fault(const ScreenContext *context, const char *text);

/* Asks before something is lost, starting on the answer that loses nothing. Its text is printable.
 */
void dialog_confirm(const ScreenContext *context, Dialog dialog);

/* Asks for one line, beginning with the dialog's text. Leaving that unchanged is no answer. */
void dialog_prompt(const ScreenContext *context, Dialog dialog);

/* Gives a key to a screen's line. Enter and Esc close the screen. True after Enter, with `text`
 * set. */
bool dialog_edit_line(const Screen *screen, LineEditor *line, const ScreenKey *key,
                      char text[LINE_EDITOR_CAPACITY]);

#endif
