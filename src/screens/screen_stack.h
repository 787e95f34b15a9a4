/* The screens that are open. The bottom one is always there, and the top one has the input. */
#ifndef DIMHALL_SCREENS_SCREEN_STACK_H
#define DIMHALL_SCREENS_SCREEN_STACK_H

#include "screens/screen.h"

struct ScreenStack {
    const ScreenContext *context; /* borrowed */
    Screen *top;
    Screen *closed;   /* kept until screen_stack_collect, so that a handler may close its own */
    bool has_changed; /* since screen_stack_take_change */
    bool wants_exit;
};

/* The bottom screen fills the window. It is first entered by screen_stack_close_all. */
void screen_stack_init(ScreenStack *stack, const ScreenContext *context, const ScreenDef *bottom);
void screen_stack_free(ScreenStack *stack);

/* Returns the new screen's state, for the caller to fill in. Its `enter` has been called by then.
 */
void *screen_stack_push(ScreenStack *stack, const ScreenDef *def);

/* Closes the top screen, unless it is the bottom one or has `opens_on_escape`. */
void screen_stack_pop(ScreenStack *stack);

/* Closes the screen if it is on top, goes back to it if it is lower down, and otherwise opens it.
 */
void screen_stack_toggle(ScreenStack *stack, const ScreenDef *def);

/* Goes back to the bottom screen, which may then open another. */
void screen_stack_close_all(ScreenStack *stack);

/* Frees the screens that have been closed. Call it when no handler is running. */
void screen_stack_collect(ScreenStack *stack);

/* Asks the program to end. */
void screen_stack_exit(ScreenStack *stack);

/* Says that the top screen's state has changed, so that it needs drawing again. */
void screen_stack_invalidate(ScreenStack *stack);

/* True if the screens need drawing again since the last call. */
bool screen_stack_take_change(ScreenStack *stack);

/* Fills the target's grid. */
void screen_stack_draw(const ScreenStack *stack, const DrawTarget *target);

/* Differs whenever the picture under the text would. */
Hash screen_stack_picture_signature(const ScreenStack *stack, Renderer *renderer);

#endif
