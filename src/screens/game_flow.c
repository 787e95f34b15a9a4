#include "screens/game_flow.h"

#include "host/host_log.h"
#include "host/host_privacy.h"
#include "screens/game_results.h"
#include "screens/menus/autosaves_full_screen.h"
#include "screens/play/pause_screen.h"
#include "screens/play/relight_screen.h"
#include "screens/play/step_time.h"
#include "screens/screen_stack.h"
#include "screens/widgets/notice_screen.h"
#include "session/sources/bot_source.h"
#include "session/sources/room_source.h"

#include <stdio.h>

/* It may be in the middle of a fight, so a failure is a note and not a panel. */
static void autosave_in_play(const ScreenContext *context)
{
    Error error;

    /* A player whose run has no slot has been asked, and needs no reminder each minute. */
    if (autosave_write(context->autosave, &error) || autosave_lacks_slot(context->autosave))
        return;
    error_prefix(&error, "Not saved: ");
    hud_set_note(context->hud, NOTE_STORY, error.text);
    host_log_add(context->paths, HOST_FAULT, &context->settings->name, error.text);
}

static void show_story(const ScreenContext *context)
{
    const Run *run = context->session->run;

    hud_set_note(context->hud, NOTE_STORY,
                 run->warning.text[0] != '\0' ? run->warning.text : run->level.story.text);
}

static bool is_practice(const Session *session)
{
    return session->role == ROLE_PLAYER && session->run->kind == RUN_DAILY &&
           session->run->ranking == RANKED_NOT;
}

static void announce_floor(const ScreenContext *context)
{
    hud_clear_messages(context->hud);
    if (context->session->role == ROLE_DEMO)
        return;
    if (context->session->role != ROLE_WATCHER)
        show_story(context);
    if (is_practice(context->session))
        hud_set_news(context->hud, "Practice: only the day's first try is ranked");
    autosave_in_play(context);
}

static void begin_floor(const ScreenContext *context)
{
    /* Behind the title, one floor follows another whatever screen is open. */
    if (context->session->role != ROLE_DEMO)
        screen_stack_close_all(context->stack);
    announce_floor(context);
}

static CommandSource open_source(const ScreenContext *context, const GameStart *start)
{
    CommandSource local;

    if (start->source.ops != NULL)
        return start->source;
    if (start->role == ROLE_PLAYER)
        local = key_source_open(context->keys);
    else if (start->role == ROLE_BOT)
        local = bot_source_new(BOT_RUNS);
    else
        local = bot_source_new(BOT_WALKS); /* which shows the keep off better */
    if (start->client == NULL)
        return local;
    return room_source_new(start->client, local);
}

/* Says which room this is, so that friends can be told. */
static void welcome_to_room(const ScreenContext *context, const Client *client)
{
    const int seat = context->session->run->seat;
    char line[FEED_LINE_CAPACITY];

    snprintf(line, sizeof line, "You are %s, in the room %s", client->names[seat].text,
             client->room);
    hud_add_to_feed(context->hud, seat, line);
}

static void start_session(const ScreenContext *context, const GameStart *start)
{
    const RecorderSetup recorder = {.paths = context->paths,
                                    .is_only_copied =
                                        host_privacy_is_own_level(context->paths, start->run),
                                    .player = context->settings->name,
                                    .copy_path = context->options.record_path};

    game_results_leave(context);
    audio_stop_sounds(context->audio);
    session_start(context->session, start->run, open_source(context, start), start->role);
    context->session->is_trial = start->is_trial;
    if (session_is_played(context->session) && !session_is_multiplayer(context->session))
        session_record(context->session, &recorder);
    *context->watched = start->watched != NULL ? *start->watched : (Presence){0};
    presence_watch(context->presence, context->paths, context->watched->pid);
}

static void report_unlogged_score(const ScreenContext *context, Error *error)
{
    error_prefix(error, "The score was not recorded. ");
    notice_screen_open(context, error->text);
}

static void end_floor_for_player(const ScreenContext *context)
{
    const Run *run = context->session->run;
    Error error;
    const bool is_logged = game_results_end_floor(context, &error);

    if (run_is_descent(run) && run_is_over(run)) {
        session_finish(context->session);
        autosave_discard(context->autosave);
    }
    hud_clear_messages(context->hud);
    screen_stack_close_all(context->stack);
    autosave_in_play(context);
    if (!is_logged)
        report_unlogged_score(context, &error);
}

void game_flow_start(const ScreenContext *context, const GameStart *start)
{
    Error error;

    start_session(context, start);

    const bool is_logged = game_results_begin(context, start->slot == NO_SLOT, &error);
    if (!start->keeps_autosave)
        autosave_use_slot(context->autosave,
                          slot_is_automatic(start->slot) ? start->slot : NO_SLOT);

    const bool has_slot = autosave_claim_slot(context->autosave);
    hud_clear_room(context->hud);
    if (start->client != NULL)
        welcome_to_room(context, start->client);
    screen_stack_close_all(context->stack);
    if (start->slot == NO_SLOT) {
        announce_floor(context);
    } else if (run_is_descent(start->run) && run_is_over(start->run)) {
        end_floor_for_player(context);
    } else {
        hud_clear_messages(context->hud);
        autosave_mark_saved(context->autosave);

        /* The save must point at the recording that the run goes on in, which may be a new one. */
        if (run_is_descent(start->run))
            autosave_in_play(context);
        if (context->stack->top->def->runs_game)
            screen_stack_push(context->stack, &pause_screen);
    }
    if (!has_slot)
        screen_stack_push(context->stack, &autosaves_full_screen);
    if (!is_logged)
        report_unlogged_score(context, &error);
    notice_screen_report_saves(context);
}

static void change_floor(const ScreenContext *context, Run *next)
{
    audio_stop_sounds(context->audio);
    session_replace_run(context->session, next);
    game_results_enter_floor(context);
    begin_floor(context);
}

void game_flow_next_floor(const ScreenContext *context)
{
    Error error;

    if (run_is_on_last_floor(context->session->run)) {
        session_finish(context->session);
        autosave_discard(context->autosave);
        screen_stack_close_all(context->stack);
        if (game_has_darkness(&context->session->run->game) &&
            context->session->run->floor <= RUN_MAX_REMEMBERED_FLOORS)
            screen_stack_push(context->stack, &relight_screen);
        return;
    }

    Run *next = run_begin_next_floor(context->paths, context->session->run, &error);
    if (next != NULL) {
        change_floor(context, next);
    } else {
        screen_stack_close_all(context->stack);
        notice_screen_open(context, error.text);
    }
}

void game_flow_retry(const ScreenContext *context)
{
    const bool revives = game_can_revive(&context->session->run->game);

    session_retry(context->session);
    begin_floor(context);
    if (revives)
        hud_clear_messages(context->hud);
}

/* After the last floor comes the first again. NULL if the floor cannot be read. */
static Run *next_demo_floor(const ScreenContext *context)
{
    const Run *run = context->session->run;
    Error ignored;

    if (run_is_on_last_floor(run))
        return run_begin(context->paths, "", 1, game_setup(MIN_SKILL, context->options.seed),
                         &ignored);
    return run_begin_next_floor(context->paths, run, &ignored);
}

static void end_floor_for_bot(const ScreenContext *context)
{
    const bool has_won = context->session->run->game.phase == PHASE_WON;
    Run *next = NULL;

    if (!has_won && run_is_descent(context->session->run)) {
        session_finish(context->session);
        screen_stack_close_all(context->stack);
        return;
    }
    if (has_won && context->session->role == ROLE_BOT) {
        game_flow_next_floor(context);
        return;
    }
    if (has_won)
        next = next_demo_floor(context);
    if (next != NULL)
        change_floor(context, next);
    else
        game_flow_retry(context);
}

/* True if a run with one life has met with something that its recording does not keep. */
static bool needs_save_at_once(const Session *session, bool begins_step_time)
{
    const Game *game = &session->run->game;
    bool is_hurt = false;

    for (int i = 0; i < game->event_count; i++)
        is_hurt |= game->events[i].kind == GAME_EVENT_PLAYER_HURT;
    return run_is_descent(session->run) &&
           (begins_step_time || (is_hurt && !session->recorder.is_recording));
}

void game_flow_after_tick(const ScreenContext *context)
{
    const Session *session = context->session;
    const bool is_over = session->run->game.phase != PHASE_PLAYING;
    const bool begins_step_time = step_time_is_on(context) && !session->run->used_step_time;

    session->run->used_step_time |= begins_step_time;
    if (session->is_trial) {
        if (is_over)
            context->options.editor.end_trial(context);
    } else if (session->role != ROLE_PLAYER) {
        if (is_over || session_is_stuck(session))
            end_floor_for_bot(context);
    } else if (is_over) {
        end_floor_for_player(context);
    } else if (autosave_count_tick(context->autosave) ||
               needs_save_at_once(session, begins_step_time)) {
        autosave_in_play(context);
    }
}

void game_flow_after_state(const ScreenContext *context, bool is_new_round)
{
    audio_stop_sounds(context->audio);
    if (is_new_round) {
        hud_clear_messages(context->hud);
        show_story(context);
    }
}
