/* Lays out and draws the editor's window: the tools, the plan, the view and the keys. */
#ifndef DIMHALL_EDITOR_VIEW_EDITOR_VIEW_H
#define DIMHALL_EDITOR_VIEW_EDITOR_VIEW_H

#include "editor/editor.h"

typedef struct {
    Area plan, view, notes; /* the last two are empty in a small window */
    int message_row, keys_row;
} EditorLayout;

EditorLayout editor_view_layout(const Window *window);

void editor_view_draw(const Screen *screen, const DrawTarget *target);

/* The key that a click at a cell outside the plan stands for, or KEY_NONE. */
Key editor_view_key_at(const ScreenContext *context, int col, int row);

#endif
