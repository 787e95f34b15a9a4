#include "screens/screen_stack.h"

#include "base/memory.h"
#include "session/flow/game_flow.h"
#include "ui/window_size.h"

#include <assert.h>
#include <stdlib.h>

static Screen *add_screen(ScreenStack *stack, const ScreenDef *def)
{
    Screen *screen = NEW(Screen, 1);

    assert(def->draw != NULL);
    *screen = (Screen){.def = def, .context = stack->context, .below = stack->top};
    if (def->state_size > 0)
        screen->state = memory_new(1, def->state_size);
    stack->top = screen;
    return screen;
}

static void close_top(ScreenStack *stack)
{
    Screen *screen = stack->top;

    stack->top = screen->below;
    screen->below = stack->closed;
    stack->closed = screen;
}

/* A key that was held for one screen must not act in the next. */
static void enter_top(ScreenStack *stack)
{
    stack->has_changed = true;
    key_source_stop(&stack->context->flow->keys);
    if (stack->top->def->enter != NULL)
        stack->top->def->enter(stack->top);
}

void screen_stack_init(ScreenStack *stack, const ScreenContext *context, const ScreenDef *bottom)
{
    assert(bottom->picture_signature != NULL);
    *stack = (ScreenStack){.context = context};
    add_screen(stack, bottom);
}

void screen_stack_free(ScreenStack *stack)
{
    while (stack->top != NULL)
        close_top(stack);
    screen_stack_collect(stack);
}

void *screen_stack_push(ScreenStack *stack, const ScreenDef *def)
{
    const Screen *screen = add_screen(stack, def);

    enter_top(stack);
    return screen->state;
}

void screen_stack_pop(ScreenStack *stack)
{
    if (stack->top->below == NULL || stack->top->def->opens_on_escape != NULL)
        return;
    close_top(stack);
    enter_top(stack);
}

void screen_stack_toggle(ScreenStack *stack, const ScreenDef *def)
{
    const Screen *open = stack->top;

    while (open != NULL && open->def != def)
        open = open->below;
    if (open == NULL) {
        screen_stack_push(stack, def);
    } else if (open == stack->top) {
        screen_stack_pop(stack);
    } else {
        while (stack->top != open)
            close_top(stack);
        enter_top(stack);
    }
}

void screen_stack_close_all(ScreenStack *stack)
{
    while (stack->top->below != NULL)
        close_top(stack);
    enter_top(stack);
}

void screen_stack_collect(ScreenStack *stack)
{
    while (stack->closed != NULL) {
        Screen *screen = stack->closed;

        stack->closed = screen->below;
        if (screen->def->free != NULL)
            screen->def->free(screen);
        free(screen->state);
        free(screen);
    }
}

void screen_stack_exit(ScreenStack *stack)
{
    stack->wants_exit = true;
}

void screen_stack_invalidate(ScreenStack *stack)
{
    stack->has_changed = true;
}

bool screen_stack_take_change(ScreenStack *stack)
{
    const bool has_changed = stack->has_changed;

    stack->has_changed = false;
    return has_changed;
}

/* The uppermost screen that fills the window. */
static Screen *background_of(const ScreenStack *stack)
{
    Screen *screen = stack->top;

    while (screen->def->picture_signature == NULL)
        screen = screen->below;
    return screen;
}

void screen_stack_draw(const ScreenStack *stack, const DrawTarget *target)
{
    const Window *window = stack->context->window;
    const Screen *background = background_of(stack);

    if (!window_size_is_playable(window->cols, window->rows)) {
        window_size_draw_too_small(&target->writer);
        return;
    }
    background->def->draw(background, target);
    if (stack->top != background)
        stack->top->def->draw(stack->top, target);
}

Hash screen_stack_picture_signature(const ScreenStack *stack, Renderer *renderer)
{
    const Window *window = stack->context->window;
    Screen *background = background_of(stack);

    if (!window_size_is_playable(window->cols, window->rows))
        return 0;
    return background->def->picture_signature(background, renderer);
}
