/* A panel that asks for one line of text. */
#ifndef DIMHALL_EDITOR_SCREENS_PROMPT_SCREEN_H
#define DIMHALL_EDITOR_SCREENS_PROMPT_SCREEN_H

#include "screens/screen.h"
#include "screens/widgets/line_editor.h"

typedef struct {
    const char *title; /* a literal */
    const char *text;  /* to begin with; copied */
    LineLimit limit;

    /* Called once the panel has closed, unless the text that it began with is unchanged. */
    void (*on_accept)(const ScreenContext *context, const char *text, int argument);
    int argument;
} Prompt;

void prompt_screen_open(const ScreenContext *context, const Prompt *prompt);

#endif
