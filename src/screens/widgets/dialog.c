#include "screens/widgets/dialog.h"

#include "campaign/save_slots.h"
#include "host/host_log.h"
#include "screens/widgets/menu.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    Dialog dialog; /* its text is the copy in this struct */
    char text[SAVE_REPORT_CAPACITY];
    LineEditor line; /* of a prompt */
} DialogState;

static_assert((int)SAVE_REPORT_CAPACITY > LINE_EDITOR_MAX_BYTES, "a prompt's text is never cut");

static DialogState *open_dialog(const ScreenContext *context, const ScreenDef *def, Dialog dialog)
{
    DialogState *state = screen_stack_push(context->stack, def);

    snprintf(state->text, sizeof state->text, "%s", dialog.text);
    state->dialog = dialog;
    state->dialog.text = state->text;
    return state;
}

static void build_notice(const Screen *screen, Menu *menu)
{
    const DialogState *state = screen->state;

    menu->panel.title = state->dialog.title;
    if (strchr(state->text, '\n') != NULL)
        panel_add_lines(&menu->panel, state->text, menu->window->cols);
    else
        panel_add_text(&menu->panel, state->text, menu->window->cols);
    menu_add_gap(menu);
    menu_add_back(menu);
    menu_allow_scrolling(menu);
}

const ScreenDef notice_screen = {MENU_HANDLERS, .build_menu = build_notice,
                                 .state_size = sizeof(DialogState)};

void dialog_tell(const ScreenContext *context, const char *title, const char *text)
{
    open_dialog(context, &notice_screen, (Dialog){.title = title, .text = text});
}

void dialog_tell_fault(const ScreenContext *context, const char *text)
{
    host_log_add(context->paths, HOST_FAULT, &context->settings->name, text);
    dialog_tell(context, "SORRY", text);
}

static void go_ahead(Screen *screen, int argument)
{
    const DialogState *state = screen->state;

    screen_stack_pop(screen->context->stack);
    state->dialog.on_accept(screen->context, state->text, argument);
}

static void build_confirmation(const Screen *screen, Menu *menu)
{
    const DialogState *state = screen->state;

    menu->panel.title = state->dialog.title;
    menu_add_text(menu, state->text);
    menu_add_choice(menu, "Back", "N", menu_go_back, 0);
    menu_add_choice(menu, state->dialog.accept, "Y", go_ahead, state->dialog.argument);
}

static bool take_confirmation_key(Screen *screen, const ScreenKey *key)
{
    const DialogState *state = screen->state;

    if (menu_key_is_letter(key, 'y'))
        go_ahead(screen, state->dialog.argument);
    else if (menu_key_is_letter(key, 'n'))
        screen_stack_pop(screen->context->stack);
    else
        return menu_key(screen, key);
    return true;
}

const ScreenDef confirm_screen = {MENU_WITH_KEYS(take_confirmation_key),
                                  .build_menu = build_confirmation,
                                  .state_size = sizeof(DialogState)};

void dialog_confirm(const ScreenContext *context, Dialog dialog)
{
    open_dialog(context, &confirm_screen, dialog);
}

bool dialog_edit_line(const Screen *screen, LineEditor *line, const ScreenKey *key,
                      char text[LINE_EDITOR_CAPACITY])
{
    const LineEditResult result = line_editor_key(line, &key->event);

    if (result == LINE_CHANGED)
        screen_stack_invalidate(screen->context->stack);
    else if (result != LINE_UNCHANGED)
        screen_stack_pop(screen->context->stack);
    line_editor_text(line, text);
    return result == LINE_ACCEPTED;
}

static bool take_prompt_key(Screen *screen, const ScreenKey *key)
{
    DialogState *state = screen->state;
    char text[LINE_EDITOR_CAPACITY];

    if (dialog_edit_line(screen, &state->line, key, text) && strcmp(text, state->text) != 0)
        state->dialog.on_accept(screen->context, text, state->dialog.argument);
    return true;
}

static void build_prompt(const Screen *screen, Menu *menu)
{
    const DialogState *state = screen->state;
    char text[LINE_EDITOR_CAPACITY];

    line_editor_text_with_cursor(&state->line, text);
    menu->panel.title = state->dialog.title;
    panel_add_lines(&menu->panel, text, menu->window->cols);
    menu_add_gap(menu);
    panel_add(&menu->panel, "Enter keeps it, and Esc does not", "");
}

static const ScreenDef prompt_screen = {MENU_WITH_KEYS(take_prompt_key), .build_menu = build_prompt,
                                        .state_size = sizeof(DialogState), .takes_text = true};

void dialog_prompt(const ScreenContext *context, Dialog dialog)
{
    if (strlen(dialog.text) > LINE_EDITOR_MAX_BYTES) {
        dialog_tell(context, dialog.title,
                    "This is too long for the window, so change it in the file.");
        return;
    }

    DialogState *state = open_dialog(context, &prompt_screen, dialog);

    utf8_make_printable(state->text);
    line_editor_init(&state->line, state->text, dialog.limit);
}
