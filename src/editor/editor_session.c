#include "editor/editor_session.h"

#include "base/memory.h"
#include "editor/catalogue.h"
#include "game/world/collision.h"
#include "screens/screen_stack.h"
#include "screens/widgets/dialog.h"
#include "session/flow/game_switch.h"
#include "session/sources/bot_source.h"

Run *editor_session_backdrop(const Paths *paths, Error *error)
{
    const FileData map = catalogue_showcase();
    char path[PATH_CAPACITY];

    path_join(path, paths->art, "showcase.map");

    Run *run = document_level_begin(map, path, paths, DEFAULT_SKILL, error);
    free(map.bytes);
    return run;
}

void editor_session_edit(const ScreenContext *context)
{
    Error error;
    Run *run = editor_session_backdrop(context->paths, &error);

    if (run != NULL)
        game_flow_start(context->flow,
                        &(GameStart){.run = run, .role = ROLE_EDITOR, .slot = NO_SLOT});
    else
        dialog_tell_fault(context, error.text);
}

/* False if nobody can stand at the cursor. At the start, the level says which way to face. */
static bool place_player(const Editor *editor, Game *game)
{
    const Vec position = coord_centre(editor->cursor);

    if (coord_equal(editor->cursor, game->world.level->start))
        return true;
    if (!collision_fits(&game->world, position))
        return false;
    game->players[0].position = position;
    game->players[0].facing = editor->facing;
    return true;
}

/* NULL if the level has a fault, and then the editor's message begins with `refusal`. */
static Run *begin_trial(const ScreenContext *context, const char *refusal)
{
    Editor *editor = editor_of(context);
    Error error;
    Run *run = document_level_play(&editor->document.map, editor->file.path, context->paths,
                                   context->flow->options.skill, &error);

    if (run == NULL)
        EDITOR_SAY(editor, "%s with this fault. N goes to it", refusal);
    return run;
}

void editor_session_try(const ScreenContext *context, bool is_from_cursor)
{
    const Editor *editor = editor_of(context);
    Run *run = begin_trial(context, "It cannot be played");

    if (run == NULL)
        return;

    const bool is_misplaced = is_from_cursor && !place_player(editor, &run->game);
    game_flow_start(
        context->flow,
        &(GameStart){.run = run, .role = ROLE_PLAYER, .slot = NO_SLOT, .is_trial = true});
    hud_set_news(&context->flow->hud, is_misplaced
                                          ? "The cursor is not on floor, so this is the start"
                                          : "{menu} goes back to the editor");
}

void editor_session_end_trial(const ScreenContext *context)
{
    static const char *const outcomes[PHASE_COUNT] = {[PHASE_PLAYING] = "You played for",
                                                      [PHASE_WON] = "You reached the exit in",
                                                      [PHASE_LOST] = "You died after"};
    const Game *game = &context->flow->session.run->game;
    char time[DATE_TEXT_CAPACITY];

    date_format_duration(game->ticks / GAME_TICKS_PER_SECOND, time);
    EDITOR_SAY(editor_of(context), "%s %s. Lamps %d, secrets %d, kills %d", outcomes[game->phase],
               time, game->stats.lamps, game->stats.secrets, game->stats.kills);
    editor_session_edit(context);
}

/* The level stays open until another is, since its screen is still on the stack. */
void editor_session_leave(const ScreenContext *context)
{
    held_file_release(&editor_of(context)->file.drafts.own);
    if (editor_of(context)->exits_on_leaving)
        screen_stack_exit(context->stack);
    else
        game_switch_to_title(context->flow);
}

static void free_session(Screen *screen)
{
    session_free(screen->state);
}

static void report_bot(Editor *editor, const Session *session, const char *outcome)
{
    const TileCoord coord = coord_of(run_player(session->run)->position);
    char time[DATE_TEXT_CAPACITY];

    date_format_duration(session->run->game.ticks / GAME_TICKS_PER_SECOND, time);
    EDITOR_SAY(editor, "The bot %s at %d,%d after %s", outcome, coord.x, coord.y, time);
}

static void tick_bot(Screen *screen)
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
            report_bot(editor, session, outcomes[run->game.phase]);
            screen_stack_pop(screen->context->stack);
            return;
        }
        session_step(session);
    }
    report_bot(editor, session, "is");
}

static bool stop_bot(Screen *screen, const ScreenKey *key)
{
    if (key->is_fresh) {
        report_bot(editor_of(screen->context), screen->state, "was stopped");
        screen_stack_pop(screen->context->stack);
    }
    return true;
}

/* The editor's own screen, beneath, shows it all. */
static void draw_nothing(const Screen *screen, const DrawTarget *target)
{
    (void)screen;
    (void)target;
}

static const ScreenDef bot_try_screen = {.state_size = sizeof(Session),
                                         .free = free_session,
                                         .key = stop_bot,
                                         .tick = tick_bot,
                                         .draw = draw_nothing};

void editor_session_let_bot_try(const ScreenContext *context)
{
    Editor *editor = editor_of(context);
    Run *run = begin_trial(context, "The bot cannot play it");

    if (run == NULL)
        return;
    free(editor->route);
    editor->route = NEW(bool, tile_rect_area(document_bounds(&editor->document)));
    session_start(screen_stack_push(context->stack, &bot_try_screen), run, bot_source_new(),
                  ROLE_BOT);
}
