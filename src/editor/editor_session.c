#include "editor/editor_session.h"

#include "base/memory.h"
#include "campaign/campaign.h"
#include "editor/catalogue.h"
#include "game/world/collision.h"
#include "level/level_rules.h"
#include "screens/screen_stack.h"
#include "screens/widgets/dialog.h"
#include "session/flow/game_switch.h"
#include "session/sources/bot_source.h"

Run *editor_session_backdrop(const Paths *paths, Error *error)
{
    const FileData map = catalogue_showcase();
    char path[PATH_CAPACITY];

    path_join(path, paths->art, "showcase.map");

    Run *run = document_level_begin(map, (DocumentPlace){path, paths, NULL}, DEFAULT_SKILL, error);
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

static void take_weapon(Inventory *inventory, const RuleSet *rules, ItemKind kind)
{
    const ItemDef *item = &rules->items[kind];

    if (!inventory_lacks_weapon_of(inventory, item))
        return;
    inventory_add_weapon(inventory, rules, item->weapon);
    inventory->ammo = int_min(inventory->ammo + item->ammo, rules->max_ammo);
}

/* Gives the weapons that lie or are dropped on the episode's earlier floors, but for secret ones.
 */
static void arm_for_floor(const Editor *editor, Inventory *inventory)
{
    const FloorList *floors = &editor->episode.floors;
    Error ignored; /* a faulty floor gives none */
    Level level;

    for (int i = 0; i + 1 < editor_floor(editor); i++) {
        const FilePath path =
            path_of("%s/%s", editor->episode.directory.text, floors->entries[i].file);

        if (floors->entries[i].is_secret ||
            !level_read(&level, path.text, (ReadOptions){.floor = 1}, &ignored))
            continue;

        const RuleSet *rules = level_rules(&level);
        for (int k = 0; k < level.item_spawn_count; k++)
            take_weapon(inventory, rules, level.item_spawns[k].kind);
        for (int k = 0; k < level.enemy_spawn_count; k++) {
            const EnemySpawn *spawn = &level.enemy_spawns[k];
            ItemKind drop = 0;

            if (enemy_spawn_drops(spawn, &rules->enemies[spawn->kind], &drop))
                take_weapon(inventory, rules, drop);
        }
        level_free(&level);
    }
}

/* NULL if the level has a fault, and then the editor's message begins with `refusal`. */
static Run *begin_trial(const ScreenContext *context, const char *refusal)
{
    Editor *editor = editor_of(context);
    Error error;
    Run *run = document_level_play(&editor->document.map, editor_place(editor),
                                   context->flow->options.skill, &error);

    if (run == NULL)
        EDITOR_SAY(editor, "%s with this fault. N goes to it", refusal);
    else
        arm_for_floor(editor, &run->game.players[0].inventory);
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
    Editor *editor = editor_of(context);
    Error error;

    if (editor->next_floor.text[0] != '\0') {
        if (editor_open_floor(editor, editor->next_floor.text, &error))
            editor_session_edit(context);
        else
            dialog_tell_fault(context, error.text);
        return;
    }
    held_file_release(&editor->file.drafts.own);
    if (editor->exits_on_leaving)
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
