#include "screens/widgets/confirm_screen.h"

#include "base/memory.h"
#include "screens/widgets/menu.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Confirmation confirmation; /* it points at the copies in this struct */
    char text[ERROR_CAPACITY];
    void *argument;
} ConfirmState;

static void go_ahead(Screen *screen, int unused)
{
    const ConfirmState *state = screen->state;

    (void)unused;
    screen_stack_pop(screen->context->stack);
    state->confirmation.on_accept(screen->context, state->argument);
}

static void build_menu(const Screen *screen, Menu *menu)
{
    const ConfirmState *state = screen->state;

    menu->panel.title = state->confirmation.title;
    panel_add_text(&menu->panel, state->text, screen->context->window->cols);
    menu_add_gap(menu);
    menu_add(menu, "Back", "N", (MenuAction){.choose = menu_go_back});
    menu_add(menu, state->confirmation.accept, "Y", (MenuAction){.choose = go_ahead});
}

static bool take_key(Screen *screen, const ScreenKey *key)
{
    if (menu_key_is_letter(key, 'y'))
        go_ahead(screen, 0);
    else if (menu_key_is_letter(key, 'n'))
        screen_stack_pop(screen->context->stack);
    else
        return menu_key(screen, key);
    return true;
}

static void free_state(Screen *screen)
{
    const ConfirmState *state = screen->state;

    free(state->argument);
}

const ScreenDef confirm_screen = {
    .state_size = sizeof(ConfirmState),
    .free = free_state,
    .key = take_key,
    .mouse = menu_mouse,
    .draw = menu_draw,
    .build_menu = build_menu,
};

void confirm_screen_open(const ScreenContext *context, const Confirmation *confirmation)
{
    ConfirmState *state = screen_stack_push(context->stack, &confirm_screen);

    snprintf(state->text, sizeof state->text, "%s", confirmation->text);
    if (confirmation->argument_size > 0)
        state->argument = memcpy(memory_new(1, confirmation->argument_size), confirmation->argument,
                                 confirmation->argument_size);
    state->confirmation = *confirmation;
    state->confirmation.text = state->text;
    state->confirmation.argument = state->argument;
}
