#include "screens/frontend.h"

#include "host/host_log.h"
#include "host/host_motd.h"
#include "screens/hotkeys.h"
#include "screens/menus/descent_screens.h"
#include "screens/menus/game_menus.h"
#include "screens/menus/lobby_screens.h"
#include "screens/menus/save_screens.h"
#include "screens/play/game_screen.h"
#include "screens/play/map_screen.h"
#include "screens/play/relight_screen.h"
#include "screens/play/result_screens.h"
#include "screens/play/spectator.h"
#include "screens/widgets/dialog.h"
#include "screens/widgets/menu.h"
#include "session/flow/game_switch.h"
#include "session/flow/step_time.h"
#include "ui/window_size.h"

static void go_unsaved(const ScreenContext *context, const char *text, int unused)
{
    (void)text;
    (void)unused;
    game_switch_unsaved(context->flow);
}

/* A panel would take the keys from someone in the middle of a fight. */
static void announce(const ScreenContext *context, const char *text)
{
    GameFlow *flow = context->flow;

    if (context->stack->top->def->runs_game && flow->session.role != ROLE_TITLE)
        hud_set_note(&flow->hud, NOTE_HINT, path_of("From the host: %s", text).text);
    else
        dialog_tell(context, "FROM THE HOST", text);
}

static void show_flow_event(void *listener, FlowEvent event, const char *text)
{
    const ScreenContext *context = listener;

    switch (event) {
    case FLOW_RESUMED:
        screen_stack_close_all(context->stack);
        break;
    case FLOW_LOADED:
        if (context->stack->top->def->runs_game)
            screen_stack_push(context->stack, &pause_screen);
        break;
    case FLOW_NO_AUTOSAVE:
        screen_stack_push(context->stack, &autosaves_full_screen);
        break;
    case FLOW_PAGE:
        screen_stack_push(context->stack, &page_screen);
        break;
    case FLOW_RELIT:
        screen_stack_push(context->stack, &relight_screen);
        break;
    case FLOW_TRIAL_OVER:
        context->editor.end_trial(context);
        break;
    case FLOW_FAULT:
        dialog_tell_fault(context, text);
        break;
    case FLOW_NOT_SAVED:
        dialog_confirm(context, (Dialog){.title = "NOT SAVED",
                                         .text = text,
                                         .accept = "Go on unsaved",
                                         .on_accept = go_unsaved});
        break;
    case FLOW_WATCHING_OVER:
        screen_stack_push(context->stack, &watch_screen);
        dialog_tell(context, "WATCH", text);
        break;
    case FLOW_ANNOUNCEMENT:
        announce(context, text);
        break;
    case FLOW_EXIT:
        screen_stack_exit(context->stack);
        break;
    }
}

static void show_motd(const ScreenContext *context)
{
    char text[MOTD_CAPACITY];
    Error error;

    if (!host_motd_read(context->paths, text, &error))
        host_log_add(context->paths, HOST_FAULT, &context->settings->name, error.text);
    else if (text[0] != '\0')
        dialog_tell(context, "WELCOME", text);
}

void frontend_init(Frontend *frontend, const FrontendSetup *setup)
{
    GameFlow *flow = &frontend->flow;

    *frontend = (Frontend){
        .settings = *setup->settings,
        .keymap = {.bindings = &frontend->settings.bindings, .lacks_releases = true},
        .flow = {.paths = setup->paths,
                 .settings = &frontend->settings,
                 .slots = setup->slots,
                 .audio = &frontend->audio,
                 .options = setup->options,
                 .listener = {show_flow_event, &frontend->context}},
        .feedback = {.session = &flow->session,
                     .hud = &flow->hud,
                     .audio = &frontend->audio,
                     .keys = &flow->keys},
        .context = {.stack = &frontend->stack,
                    .window = &frontend->window,
                    .keymap = &frontend->keymap,
                    .settings = &frontend->settings,
                    .paths = setup->paths,
                    .audio = &frontend->audio,
                    .flow = flow,
                    .editor = setup->editor},
    };
    game_flow_init(flow, &frontend->keymap);
    audio_init(&frontend->audio, frontend->settings.sound_command);
    screen_stack_init(&frontend->stack, &frontend->context, &game_screen);
    upkeep_init(&frontend->upkeep, flow);
    game_flow_start(flow, &setup->start);
    if (setup->offered_daily != NULL)
        descent_offer_daily(&frontend->context, setup->offered_daily);
    show_motd(&frontend->context);
}

void frontend_free(Frontend *frontend)
{
    upkeep_free(&frontend->upkeep);
    screen_stack_free(&frontend->stack);
    game_flow_free(&frontend->flow);
    audio_free(&frontend->audio);
}

void frontend_keep_up(Frontend *frontend, Micros now)
{
    if (upkeep_run(&frontend->upkeep, now) && frontend->stack.top->def->refresh != NULL)
        menu_refresh(frontend->stack.top);
    screen_stack_collect(&frontend->stack);
}

Micros frontend_upkeep_deadline(const Frontend *frontend)
{
    return frontend->stack.top->def->refresh != NULL ? frontend->upkeep.next_at
                                                     : upkeep_deadline(&frontend->upkeep);
}

bool frontend_is_running(const Frontend *frontend)
{
    return window_size_is_playable(frontend->window.cols, frontend->window.rows) &&
           frontend->stack.top->def->runs_game;
}

bool frontend_wants_ticks(const Frontend *frontend)
{
    if (frontend->stack.top->def->tick != NULL)
        return true;
    return frontend_is_running(frontend) && !session_has_own_clock(&frontend->flow.session) &&
           !session_is_paused(&frontend->flow.session) &&
           !step_time_is_waiting(&frontend->flow.session, &frontend->settings,
                                 &frontend->flow.keys);
}

MouseMode frontend_mouse_mode(const Frontend *frontend)
{
    const ScreenDef *top = frontend->stack.top->def;

    if (!frontend->settings.values[SETTING_MOUSE] && !top->needs_mouse &&
        frontend->flow.session.role != ROLE_EDITOR)
        return MOUSE_MODE_OFF;
    return top->has_controls && frontend->flow.session.role == ROLE_PLAYER ? MOUSE_MODE_MOTION
                                                                           : MOUSE_MODE_DRAGS;
}

void frontend_fit_controls(Frontend *frontend, bool has_releases)
{
    Keymap *keymap = &frontend->keymap;
    const bool has_mouse_look = frontend->settings.values[SETTING_MOUSE];

    controls_set_releases(&frontend->flow.keys.controls, has_releases);
    if (keymap->lacks_releases != has_releases && keymap->has_mouse_look == has_mouse_look)
        return;
    keymap->lacks_releases = !has_releases;
    keymap->has_mouse_look = has_mouse_look;
    hud_rename_keys(&frontend->flow.hud);
}

bool frontend_take_text_change(Frontend *frontend)
{
    const bool hud_changed = hud_take_change(&frontend->flow.hud);
    const bool screens_changed = screen_stack_take_change(&frontend->stack);
    const ActionSet ongoing = key_source_ongoing(&frontend->flow.keys);
    const bool ongoing_changed = ongoing != frontend->shown_ongoing;
    const Hash bar = spectator_bar_signature(&frontend->flow);
    const bool bar_changed = bar != frontend->shown_spectator_bar;

    frontend->shown_ongoing = ongoing;
    frontend->shown_spectator_bar = bar;
    return hud_changed || screens_changed || ongoing_changed || bar_changed;
}

static void offer_key(Frontend *frontend, const ScreenKey *key)
{
    Screen *top = frontend->stack.top;

    if (top->def->key != NULL && top->def->key(top, key))
        return;
    if (key->is_fresh)
        hotkeys_perform(&frontend->context, key->action);
}

/*
 * With releases, Ctrl and Alt may be held keys like any other. Without, Ctrl-S is not S; and Alt
 * with a key may really be Esc and then that key, so it moves the player but commands nothing.
 */
static ScreenKey interpret_key(const Frontend *frontend, const KeyEvent *event)
{
    const unsigned mods = frontend->flow.keys.controls.has_releases ? 0 : event->mods;
    ScreenKey key = {.event = *event,
                     .action = keymap_find(&frontend->keymap, event),
                     .is_chord = (mods & (MOD_CONTROL | MOD_ALT)) != 0};

    if ((mods & MOD_CONTROL) || (key.is_chord && !action_is_held(key.action)))
        key.action = ACTION_NONE;
    return key;
}

static void take_key(Frontend *frontend, const KeyEvent *event, Micros now)
{
    Controls *controls = &frontend->flow.keys.controls;
    const bool is_at_controls = frontend->stack.top->def->has_controls &&
                                frontend_is_running(frontend) &&
                                frontend->flow.session.role == ROLE_PLAYER;

    if (!frontend->stack.top->def->takes_text &&
        keyboard_layout_learn(&frontend->keymap.layout, event))
        hud_rename_keys(&frontend->flow.hud);

    ScreenKey key = interpret_key(frontend, event);

    /* The controls hear every key, to know which is repeating, but hold none behind a panel. */
    controls_key(controls, event, is_at_controls ? key.action : ACTION_NONE, now);
    key.is_fresh = event->phase == KEY_PRESSED && !key_repeat_is_streaming(&controls->repeat);
    if (event->phase == KEY_PRESSED) {
        frontend->has_had_input = true;
        frontend->is_unfocused = false;
        key_source_end_journey(&frontend->flow.keys);
        brink_press(&frontend->flow.keys.brink, is_at_controls ? key.action : ACTION_NONE,
                    controls->has_releases, now);
    }
    offer_key(frontend, &key);
}

static void take_mouse(Frontend *frontend, const MouseEvent *event)
{
    Screen *top = frontend->stack.top;

    if (frontend_mouse_mode(frontend) == MOUSE_MODE_OFF)
        return;

    /* A button that went down to fire must not click on the panel that then came up. */
    if (top->def != frontend->drag_screen)
        mouse_drag_cancel(&frontend->drag);
    frontend->drag_screen = top->def;

    const bool is_of_drag = mouse_drag_follow(&frontend->drag, event);
    frontend->has_had_input |= is_of_drag;
    if (top->def->mouse != NULL)
        top->def->mouse(top, event, is_of_drag);
}

static void take_focus(Frontend *frontend, bool is_focused)
{
    frontend->is_unfocused = !is_focused;
    if (!is_focused && frontend->stack.top->def->runs_game &&
        !session_is_spectating(&frontend->flow.session))
        screen_stack_push(&frontend->stack, &pause_screen);
}

void frontend_event(Frontend *frontend, const Event *event, Micros now)
{
    frontend->flow.keys.controls.is_step_time =
        step_time_is_on(&frontend->flow.session, &frontend->settings);
    if (event->kind == EVENT_KEY)
        take_key(frontend, &event->key, now);
    else if (event->kind == EVENT_TEXT)
        offer_key(frontend, &(ScreenKey){.event = event->key, .action = ACTION_NONE});
    else if (event->kind == EVENT_MOUSE)
        take_mouse(frontend, &event->mouse);
    else if (event->kind == EVENT_FOCUS)
        take_focus(frontend, event->focused);

    if (frontend->is_unfocused || frontend_mouse_mode(frontend) == MOUSE_MODE_OFF)
        mouse_drag_cancel(&frontend->drag);
    frontend->flow.keys.route_is_held = frontend->drag.is_down;
    screen_stack_collect(&frontend->stack);
}

static void after_tick(Frontend *frontend, const SourceEvent *tick)
{
    const Session *session = &frontend->flow.session;

    if (tick->is_late) {
        hud_invalidate(&frontend->flow.hud);
        return;
    }
    frontend->flow.hud.messages.is_step_time = frontend->flow.keys.controls.is_step_time;
    hud_tick(&frontend->flow.hud, &session->run->game, session_viewed_player(session),
             &tick->commands[session->viewed_seat]);
    event_feedback_after_tick(&frontend->feedback, &tick->commands[session->viewed_seat]);
    if (event_feedback_take_wants_view(&frontend->feedback) &&
        frontend->stack.top->def == &map_screen)
        screen_stack_pop(&frontend->stack);
    if (!session_is_multiplayer(session) && !session_is_spectating(session))
        game_flow_after_tick(&frontend->flow);
}

static SourceEventKind step_session(Frontend *frontend)
{
    const SourceEvent event = session_step(&frontend->flow.session);
    switch (event.kind) {
    case SOURCE_WAITING:
        break;
    case SOURCE_TICK:
        after_tick(frontend, &event);
        break;
    case SOURCE_STATUS:
        hud_invalidate(&frontend->flow.hud);
        break;
    case SOURCE_MESSAGE:
        hud_add_to_feed(&frontend->flow.hud, event.seat, event.text);
        break;
    case SOURCE_STATE:
        game_flow_after_state(&frontend->flow, event.is_new_round);
        break;
    case SOURCE_ENDED:
        game_switch_from_source(&frontend->flow, event.text);
        break;
    }
    return event.kind;
}

bool frontend_has_work(const Frontend *frontend)
{
    return daily_rival_is_playing(&frontend->flow.results.rival) &&
           !frontend->stack.top->def->runs_game;
}

void frontend_work(Frontend *frontend)
{
    if (frontend_has_work(frontend) &&
        daily_rival_play(&frontend->flow.results.rival, frontend->flow.paths))
        screen_stack_invalidate(&frontend->stack);
}

bool frontend_step(Frontend *frontend)
{
    Screen *top = frontend->stack.top;
    SourceEventKind last = SOURCE_TICK;

    if (top->def->tick != NULL) {
        top->def->tick(top);
    } else {
        for (int due = session_take_due(&frontend->flow.session);
             due > 0 && last != SOURCE_WAITING && last != SOURCE_ENDED; due--)
            last = step_session(frontend);
        if (step_time_is_waiting(&frontend->flow.session, frontend->context.settings,
                                 &frontend->flow.keys))
            session_settle_camera(&frontend->flow.session);
    }
    screen_stack_collect(&frontend->stack);
    return last != SOURCE_WAITING;
}

void frontend_pause_solo_game(Frontend *frontend)
{
    if (frontend->stack.top->def->runs_game && !session_is_multiplayer(&frontend->flow.session))
        screen_stack_push(&frontend->stack, &pause_screen);
}
