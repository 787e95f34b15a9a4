#include "screens/play/chat_screen.h"

#include "host/host_home.h"
#include "host/host_log.h"
#include "host/host_notices.h"
#include "screens/widgets/dialog.h"
#include "session/flow/game_flow.h"
#include "session/sources/room_source.h"
#include "ui/status_bar.h"

typedef struct {
    LineEditor line;
    bool is_logged; /* as the prompt has said, so that nothing is logged unawares */
} ChatState;

static void enter(Screen *screen)
{
    enum { MAX_CHAT_LETTERS = (MESSAGE_TEXT_CAPACITY - 1) / UTF8_MAX_BYTES };
    ChatState *state = screen->state;

    state->is_logged = host_notices_chat_is_logged(screen->context->paths);
    line_editor_init(&state->line, "", (LineLimit){.letters = MAX_CHAT_LETTERS});
}

static bool take_key(Screen *screen, const ScreenKey *key)
{
    const ScreenContext *context = screen->context;
    Client *client = context->flow->session.source.client;
    ChatState *state = screen->state;
    char text[LINE_EDITOR_CAPACITY];

    if (!dialog_edit_line(screen, &state->line, key, text) || client == NULL || text[0] == '\0')
        return true;
    if (context->paths->is_hosted && host_sanction_is_on(context->paths->state, SANCTION_MUTE)) {
        hud_add_to_feed(&context->flow->hud, context->flow->session.run->seat,
                        "The host has muted you");
        return true;
    }
    client_send_chat(client, text);
    if (state->is_logged)
        host_log_add(context->paths, HOST_CHAT, &context->settings->name,
                     path_of("%s: %s", client->room, text).text);
    return true;
}

/* On the last row of the view. A long line moves left to keep the cursor in sight. */
static void draw(const Screen *screen, const DrawTarget *target)
{
    const ChatState *state = screen->state;
    const char *prompt = state->is_logged ? "Say (logged): " : "Say: ";
    const Window *window = screen->context->window;
    const int row = window->rows - status_bar_rows(window->rows) - 1;
    char text[LINE_EDITOR_CAPACITY];
    char to_cursor[LINE_EDITOR_CAPACITY];

    snprintf(to_cursor, sizeof to_cursor, "%.*s",
             line_editor_text_with_cursor(&state->line, text) + 1, text);

    const int col = int_min(text_width(prompt), window->cols - text_width(to_cursor));
    text_draw_fill(&target->writer, (Area){.row = row, .cols = window->cols, .rows = 1},
                   TEXT_PLAIN);
    text_draw(&target->writer, col - text_width(prompt), row, prompt, TEXT_STRONG);
    text_draw(&target->writer, col, row, text, TEXT_PLAIN);
}

const ScreenDef chat_screen = {.state_size = sizeof(ChatState),
                               .enter = enter,
                               .key = take_key,
                               .draw = draw,
                               .takes_text = true};
