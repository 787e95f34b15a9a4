#include "editor/screens/prompt_screen.h"

#include "screens/widgets/menu.h"
#include "screens/widgets/notice_screen.h"

#include <string.h>

typedef struct {
    Prompt prompt;
    char first_text[LINE_EDITOR_CAPACITY];
    LineEditor line;
} PromptState;

static bool take_key(Screen *screen, const ScreenKey *key)
{
    PromptState *state = screen->state;
    const LineEditResult result = line_editor_key(&state->line, &key->event);
    char text[LINE_EDITOR_CAPACITY];

    screen_stack_invalidate(screen->context->stack);
    if (result == LINE_ACCEPTED || result == LINE_CANCELLED)
        screen_stack_pop(screen->context->stack);
    line_editor_text(&state->line, text);
    if (result == LINE_ACCEPTED && strcmp(text, state->first_text) != 0)
        state->prompt.on_accept(screen->context, text, state->prompt.argument);
    return true;
}

static void build_menu(const Screen *screen, Menu *menu)
{
    const PromptState *state = screen->state;
    char text[LINE_EDITOR_CAPACITY];

    line_editor_text_with_cursor(&state->line, text);
    menu->panel.title = state->prompt.title;
    panel_add_lines(&menu->panel, text, screen->context->window->cols);
    menu_add_gap(menu);
    panel_add(&menu->panel, "Enter keeps it, and Esc does not", "");
}

static const ScreenDef prompt_screen = {
    .state_size = sizeof(PromptState),
    .key = take_key,
    .mouse = menu_mouse,
    .draw = menu_draw,
    .build_menu = build_menu,
    .takes_text = true,
};

void prompt_screen_open(const ScreenContext *context, const Prompt *prompt)
{
    if (strlen(prompt->text) > LINE_EDITOR_MAX_BYTES) {
        notice_screen_tell(context, prompt->title,
                           "This is too long for the window, so change it in the file.");
        return;
    }

    PromptState *state = screen_stack_push(context->stack, &prompt_screen);
    state->prompt = *prompt;
    state->prompt.text = NULL;
    snprintf(state->first_text, sizeof state->first_text, "%s", prompt->text);
    utf8_make_printable(state->first_text);
    line_editor_init(&state->line, state->first_text, prompt->limit);
}
