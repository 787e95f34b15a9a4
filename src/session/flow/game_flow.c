#include "session/flow/game_flow.h"

#include "campaign/campaign.h"
#include "host/host_log.h"
#include "host/host_notices.h"
#include "host/host_privacy.h"
#include "session/flow/game_results.h"
#include "session/flow/game_switch.h"
#include "session/flow/step_time.h"
#include "session/sources/bot_source.h"
#include "session/sources/room_source.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void game_flow_init(GameFlow *flow, const Keymap *keymap)
{
    autosave_init(&flow->autosave, flow->slots, &flow->session);
    hud_init(&flow->hud, keymap);
    key_source_init(&flow->keys);
}

void game_flow_free(GameFlow *flow)
{
    game_results_leave(flow);
    autosave_use_slot(&flow->autosave, NO_SLOT);
    session_free(&flow->session);
    daily_rival_free(&flow->results.rival);
    free(flow->destination);
}

void game_flow_report_saves(GameFlow *flow)
{
    if (flow->slots->report[0] != '\0')
        game_flow_tell(flow, FLOW_FAULT, flow->slots->report);
    flow->slots->report[0] = '\0';
}

/* It may be in the middle of a fight, so a failure is a note and not a panel. */
static void autosave_in_play(GameFlow *flow)
{
    Error error;

    /* A player whose run has no slot has been asked, and needs no reminder each minute. */
    if (autosave_write(&flow->autosave, &error) || autosave_lacks_slot(&flow->autosave))
        return;
    error_prefix(&error, "Not saved: ");
    hud_set_note(&flow->hud, NOTE_STORY, error.text);
    host_log_add(flow->paths, HOST_FAULT, &flow->settings->name, error.text);
}

static void show_story(GameFlow *flow)
{
    const Run *run = flow->session.run;

    if (run->warning.text[0] != '\0')
        hud_set_note(&flow->hud, NOTE_STORY, run->warning.text);
    else
        hud_set_story(&flow->hud, run->level.story.text);
}

static bool is_practice(const Session *session)
{
    return session->role == ROLE_PLAYER &&
           (session->run->kind == RUN_DAILY || run_is_in_event(session->run)) &&
           session->run->ranking == RANKED_NOT;
}

static void announce_floor(GameFlow *flow)
{
    hud_clear_messages(&flow->hud);
    if (flow->session.role == ROLE_TITLE)
        return;
    if (flow->session.role != ROLE_WATCHER)
        show_story(flow);
    if (is_practice(&flow->session))
        hud_set_news(&flow->hud, run_is_in_event(flow->session.run)
                                     ? "Practice: the event has closed"
                                     : "Practice: only the day's first try is ranked");
    autosave_in_play(flow);
}

/* A scene's panel stands at the left, so this brings what lay ahead to the middle of the rest. */
static Run *make_room_for_panel(Run *scene)
{
    if (scene != NULL)
        scene->game.players[0].facing -= ANGLE_DEGREES(9);
    return scene;
}

/* If the episode has gone, it has nothing to tell; and with no scene, the last floor is shown. */
static void read_page(GameFlow *flow, bool is_ending)
{
    const Run *run = flow->session.run;
    FlowPage *page = &flow->page;
    Campaign campaign = {0};
    Error ignored;

    *page = (FlowPage){0};
    if (!run_is_descent(run) && !flow->session.is_trial &&
        campaign_open(&campaign, flow->paths, run->source, &ignored)) {
        const FilePath scene = campaign_scene(&campaign);

        snprintf(page->title, sizeof page->title, "%s",
                 episode_setting(&campaign.episode, EPISODE_TITLE));
        snprintf(page->author, sizeof page->author, "%s",
                 episode_setting(&campaign.episode, EPISODE_AUTHOR));
        page->body = is_ending ? episode_page(&campaign.episode, EPISODE_NO_LINE)
                               : campaign_text_before(&campaign, run->floor);
        if (is_ending && scene.text[0] != '\0')
            session_show_scene(&flow->session,
                               make_room_for_panel(run_begin(flow->paths, scene.text, 1,
                                                             game_setup(MIN_SKILL, 0), &ignored)));
    }
    campaign_free(&campaign);
}

/* An episode with a title has a page before its first floor, even without any text. */
static void show_page(GameFlow *flow)
{
    if (flow->session.role != ROLE_PLAYER || session_is_multiplayer(&flow->session))
        return;
    read_page(flow, false);
    if (flow->page.body.text[0] != '\0' ||
        (flow->page.title[0] != '\0' && flow->session.run->floor == 1))
        game_flow_tell(flow, FLOW_PAGE, NULL);
}

static void begin_floor(GameFlow *flow)
{
    game_flow_tell(flow, FLOW_RESUMED, NULL);
    announce_floor(flow);
}

static CommandSource open_source(GameFlow *flow, const GameStart *start)
{
    if (start->source.ops != NULL)
        return start->source;

    const CommandSource local =
        start->role == ROLE_PLAYER ? key_source_open(&flow->keys) : bot_source_new();

    return start->client != NULL ? room_source_new(start->client, local) : local;
}

/* Says which room this is, so that friends can be told. */
static void welcome_to_room(GameFlow *flow, const Client *client)
{
    const int seat = flow->session.run->seat;
    char line[FEED_LINE_CAPACITY];

    snprintf(line, sizeof line, "You are %s, in the room %s", client->names[seat].text,
             client->room);
    hud_add_to_feed(&flow->hud, seat, line);
    if (host_notices_chat_is_logged(flow->paths))
        hud_add_to_feed(&flow->hud, seat, "The host keeps a log of chat");
}

static void start_session(GameFlow *flow, const GameStart *start)
{
    const RecorderSetup recorder = {.paths = flow->paths,
                                    .is_only_copied =
                                        host_privacy_is_own_level(flow->paths, start->run),
                                    .player = flow->settings->name,
                                    .copy_path = flow->options.record_path};

    game_results_leave(flow);
    audio_stop_sounds(flow->audio);
    if (start->role == ROLE_TITLE)
        make_room_for_panel(start->run);
    session_start(&flow->session, start->run, open_source(flow, start), start->role);
    flow->session.is_trial = start->is_trial;
    if (session_is_played(&flow->session) && !session_is_multiplayer(&flow->session))
        session_record(&flow->session, &recorder);
    flow->watched = start->watched != NULL ? *start->watched : (Presence){0};
    presence_watch(&flow->presence, flow->paths, flow->watched.pid);
}

static void report_unlogged_score(GameFlow *flow, Error *error)
{
    error_prefix(error, "The score was not recorded. ");
    game_flow_tell(flow, FLOW_FAULT, error->text);
}

static void end_floor_for_player(GameFlow *flow)
{
    const Run *run = flow->session.run;
    Error error;
    const bool is_logged = game_results_end_floor(flow, &error);

    if (run_has_one_life(run) && run_is_over(run)) {
        session_finish(&flow->session);
        autosave_discard(&flow->autosave);
    }
    hud_clear_messages(&flow->hud);
    game_flow_tell(flow, FLOW_RESUMED, NULL);
    autosave_in_play(flow);
    if (!is_logged)
        report_unlogged_score(flow, &error);
}

/* Its first floor is neither shown nor saved, so the try is still to be had. */
static void withdraw_try(GameFlow *flow, Error *error)
{
    const char *prefix = run_is_in_event(flow->session.run)
                             ? "The try was not begun. "
                             : "The daily was not begun, since your try could not be logged. ";

    session_finish(&flow->session);
    game_switch_to_title(flow);
    error_prefix(error, prefix);
    game_flow_tell(flow, FLOW_FAULT, error->text);
}

void game_flow_start(GameFlow *flow, const GameStart *start)
{
    Error error;

    start_session(flow, start);

    const bool is_logged = game_results_begin(flow, start->slot == NO_SLOT, &error);
    const bool may_log_later = flow->paths->is_hosted || access(flow->paths->shared, W_OK) == 0;
    if (!is_logged && may_log_later &&
        (run_is_in_event(start->run) ||
         game_results_uses_first_try(flow->paths, &flow->settings->name, start->run))) {
        withdraw_try(flow, &error);
        return;
    }
    if (!start->keeps_autosave)
        autosave_use_slot(&flow->autosave, slot_is_automatic(start->slot) ? start->slot : NO_SLOT);

    const bool has_slot = autosave_claim_slot(&flow->autosave);
    hud_clear_room(&flow->hud);
    hud_forget_notes(&flow->hud);
    if (start->client != NULL)
        welcome_to_room(flow, start->client);
    game_flow_tell(flow, FLOW_RESUMED, NULL);
    if (start->slot == NO_SLOT) {
        announce_floor(flow);
        show_page(flow);
    } else if (run_has_one_life(start->run) && run_is_over(start->run)) {
        end_floor_for_player(flow);
    } else {
        hud_clear_messages(&flow->hud);
        autosave_mark_saved(&flow->autosave);

        /* The save must point at the recording that the run goes on in, which may be a new one. */
        if (run_has_one_life(start->run))
            autosave_in_play(flow);
        game_flow_tell(flow, FLOW_LOADED, NULL);
    }
    if (!has_slot)
        game_flow_tell(flow, FLOW_NO_AUTOSAVE, NULL);
    if (!is_logged)
        report_unlogged_score(flow, &error);
    game_flow_report_saves(flow);
}

static void change_floor(GameFlow *flow, Run *next)
{
    audio_stop_sounds(flow->audio);
    session_replace_run(&flow->session, next);
    game_results_enter_floor(flow);
    hud_forget_notes(&flow->hud);
    begin_floor(flow);
    show_page(flow);
}

void game_flow_next_floor(GameFlow *flow)
{
    Error error;

    if (run_is_on_last_floor(flow->session.run)) {
        session_finish(&flow->session);
        autosave_discard(&flow->autosave);
        read_page(flow, true);
        game_flow_tell(flow, FLOW_RESUMED, NULL);
        if (game_has_darkness(&flow->session.run->game) &&
            flow->session.run->floor <= RUN_MAX_REMEMBERED_FLOORS)
            game_flow_tell(flow, FLOW_RELIT, NULL);
        return;
    }

    Run *next = run_begin_next_floor(flow->paths, flow->session.run, &error);
    if (next != NULL) {
        change_floor(flow, next);
    } else {
        game_flow_tell(flow, FLOW_RESUMED, NULL);
        game_flow_tell(flow, FLOW_FAULT, error.text);
    }
}

void game_flow_retry(GameFlow *flow)
{
    const bool revives = game_can_revive(&flow->session.run->game);

    session_retry(&flow->session);
    begin_floor(flow);
    if (revives)
        hud_clear_messages(&flow->hud);
}

static void end_floor_for_bot(GameFlow *flow)
{
    if (flow->session.run->game.phase == PHASE_WON) {
        game_flow_next_floor(flow);
    } else if (run_has_one_life(flow->session.run)) {
        session_finish(&flow->session);
        game_flow_tell(flow, FLOW_RESUMED, NULL);
    } else {
        game_flow_retry(flow);
    }
}

/* True if a run with one life has met with something that its recording does not keep. */
static bool needs_save_at_once(const Session *session, bool begins_step_time)
{
    const Game *game = &session->run->game;
    bool is_hurt = false;

    for (int i = 0; i < game->event_count; i++)
        is_hurt |= game->events[i].kind == GAME_EVENT_PLAYER_HURT;
    return run_has_one_life(session->run) &&
           (begins_step_time || (is_hurt && !session->recorder.is_recording));
}

void game_flow_after_tick(GameFlow *flow)
{
    const Session *session = &flow->session;
    const bool is_over = session->run->game.phase != PHASE_PLAYING;
    const bool begins_step_time =
        step_time_is_on(session, flow->settings) && !session->run->used_step_time;

    session->run->used_step_time |= begins_step_time;
    if (session->is_trial) {
        if (is_over)
            game_flow_tell(flow, FLOW_TRIAL_OVER, NULL);
    } else if (session->role != ROLE_PLAYER) {
        if (is_over || session_is_stuck(session))
            end_floor_for_bot(flow);
    } else if (is_over) {
        end_floor_for_player(flow);
    } else if (autosave_count_tick(&flow->autosave) ||
               needs_save_at_once(session, begins_step_time)) {
        autosave_in_play(flow);
    }
}

void game_flow_after_state(GameFlow *flow, bool is_new_round)
{
    audio_stop_sounds(flow->audio);
    if (is_new_round) {
        hud_clear_messages(&flow->hud);
        hud_forget_notes(&flow->hud);
        show_story(flow);
    }
}
