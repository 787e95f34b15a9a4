/* A panel that asks for one line of text. */
#ifndef DIMHALL_EDITOR_PROMPT_SCREEN_H
#define DIMHALL_EDITOR_PROMPT_SCREEN_H

#include "screens/screen.h"

typedef struct {
    const char *title; /* a literal */
    const char *text;  /* to begin with; copied */
    int max_letters;

    /* Called once the panel has closed. */
    void (*on_accept)(const ScreenContext *context, const char *text, int argument);
    int argument;
} Prompt;

void prompt_screen_open(const ScreenContext *context, const Prompt *prompt);

#endif
