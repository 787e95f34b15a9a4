#include "editor/screens/bot_try_screen.h"

#include "base/memory.h"
#include "editor/editor.h"
#include "screens/screen_stack.h"
#include "session/flow/game_flow.h"
#include "session/sources/bot_source.h"

static void free_session(Screen *screen)
{
    session_free(screen->state);
}

static void report(Editor *editor, const Session *session, const char *outcome)
{
    const TileCoord coord = coord_of(run_player(session->run)->position);
    char time[DATE_TEXT_CAPACITY];

    date_format_duration(session->run->game.ticks / GAME_TICKS_PER_SECOND, time);
    EDITOR_SAY(editor, "The bot %s at %d,%d after %s", outcome, coord.x, coord.y, time);
}

static void tick(Screen *screen)
{
    enum { TICKS_AT_ONCE = 40 };
    static const char *const outcomes[PHASE_COUNT] = {
        [PHASE_PLAYING] = "was stuck", [PHASE_WON] = "reached the exit", [PHASE_LOST] = "died"};
    Editor *editor = editor_of(screen->context);
    Session *session = screen->state;
    const Run *run = session->run;

    screen_stack_invalidate(screen->context->stack);
    for (int i = 0; i < TICKS_AT_ONCE; i++) {
        editor->route[level_index(&run->level, coord_of(run_player(run)->position))] = true;
        if (run->game.phase != PHASE_PLAYING || session_is_stuck(session)) {
            report(editor, session, outcomes[run->game.phase]);
            screen_stack_pop(screen->context->stack);
            return;
        }
        session_step(session);
    }
    report(editor, session, "is");
}

static bool take_key(Screen *screen, const ScreenKey *key)
{
    if (key->is_fresh) {
        report(editor_of(screen->context), screen->state, "was stopped");
        screen_stack_pop(screen->context->stack);
    }
    return true;
}

/* The editor's own screen, beneath, shows it all. */
static void draw(const Screen *screen, const DrawTarget *target)
{
    (void)screen;
    (void)target;
}

static const ScreenDef bot_try_screen = {.state_size = sizeof(Session),
                                         .free = free_session,
                                         .key = take_key,
                                         .tick = tick,
                                         .draw = draw};

void bot_try_screen_open(const ScreenContext *context)
{
    Editor *editor = editor_of(context);
    Error error;
    Run *run = document_level_play(&editor->document.map, editor->file.path, context->paths,
                                   context->flow->options.skill, &error);

    if (run == NULL) {
        EDITOR_SAY(editor, "The bot cannot play it with this fault. N goes to it");
        return;
    }
    free(editor->route);
    editor->route = NEW(bool, tile_rect_area(document_bounds(&editor->document)));
    session_start(screen_stack_push(context->stack, &bot_try_screen), run, bot_source_new(BOT_RUNS),
                  ROLE_BOT);
}
