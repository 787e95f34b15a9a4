#include "app/loop.h"

#include "app/display.h"
#include "app/link_advice.h"
#include "base/string_append.h"
#include "config/auto_style.h"
#include "game/tick_timer.h"
#include "host/host_account.h"
#include "host/host_log.h"
#include "host/host_notices.h"
#include "screens/play/relight_screen.h"
#include "screens/play/result_screens.h"
#include "session/flow/game_results.h"
#include "term/clock.h"

#include <stdlib.h>
#include <unistd.h>

typedef enum { STOP_NOT_YET, STOP_QUIT, STOP_HANDED_OVER, STOP_IDLE } StopReason;

typedef struct {
    Term term;
    Frontend frontend;
    Display display;
    TickTimer timer;
    LinkAdvice advice;
    Micros now;
    Micros next_bell;
    Micros last_input_at; /* or when a game that is being watched last moved */
    int seen_ticks;
    bool is_over_ssh;
    StopReason stop_reason;
} Loop;

static void fit_terminal(Loop *loop)
{
    frontend_fit_controls(&loop->frontend, loop->term.capabilities.keys != KEYS_PLAIN);
    loop->frontend.window = window_fit(&loop->frontend.settings, &loop->term.capabilities,
                                       loop->term.cols, loop->term.rows);
}

static void take_event(void *context, const Event *event)
{
    Loop *loop = context;

    if (event->kind != EVENT_FOCUS)
        loop->last_input_at = loop->now;

    /* An answer that changes how keys are read may come in the same read as the key. */
    fit_terminal(loop);
    frontend_event(&loop->frontend, event, loop->now);
}

static void run_due_ticks(Loop *loop)
{
    Frontend *frontend = &loop->frontend;

    tick_timer_set_awake(&loop->timer,
                         frontend_wants_ticks(frontend) || frontend_has_work(frontend), loop->now);

    int due = tick_timer_take(&loop->timer, loop->now);
    if (due > 0)
        frontend_work(frontend);
    for (; due > 0 && frontend_wants_ticks(frontend); due--)
        frontend_step(frontend);
    tick_timer_slow(&loop->timer, event_feedback_take_hit_stop(&frontend->feedback));
}

static void run_received_ticks(Loop *loop)
{
    /* A room that talks without end must not keep the keys from being read. */
    enum { MAX_STEPS = 1000 };

    for (int i = 0; i < MAX_STEPS && session_has_own_clock(&loop->frontend.flow.session); i++) {
        if (!frontend_step(&loop->frontend))
            return;
    }
}

static void ring_bell(Loop *loop)
{
    const bool is_wanted = event_feedback_take_bell(&loop->frontend.feedback);

    if (is_wanted && loop->frontend.settings.values[SETTING_BELL] && loop->now >= loop->next_bell) {
        term_ring_bell(&loop->term);
        loop->next_bell = loop->now + SECOND;
    }
}

static bool is_sound_wanted(const Loop *loop)
{
    const Frontend *frontend = &loop->frontend;
    const SoundMode mode = (SoundMode)frontend->settings.values[SETTING_SOUND];

    if (frontend->context.paths->is_hosted)
        return false;

    /* Over SSH the sound would come out of the server. */
    if (mode == SOUND_MODE_AUTO)
        return !loop->is_over_ssh;
    return mode == SOUND_MODE_ON;
}

static Tune tune_of(const Frontend *frontend)
{
    static const Tune tunes[MUSIC_COUNT] = {
        [MUSIC_KEEP] = TUNE_KEEP,       [MUSIC_CRYPT] = TUNE_CRYPT,
        [MUSIC_FORGE] = TUNE_FORGE,     [MUSIC_BOSS] = TUNE_BOSS,
        [MUSIC_KENNELS] = TUNE_KENNELS, [MUSIC_GALLERY] = TUNE_GALLERY,
        [MUSIC_CISTERN] = TUNE_CISTERN, [MUSIC_NAVE] = TUNE_NAVE,
        [MUSIC_DAWN] = TUNE_DAWN,
    };
    const ScreenDef *top = frontend->stack.top->def;

    if (top == &relight_screen || top == &ending_screen)
        return TUNE_DAWN;
    if (frontend->flow.session.role == ROLE_TITLE || top->plays_title_music)
        return TUNE_TITLE;
    return tunes[frontend->flow.session.run->level.music];
}

/* Starts or silences the sound to suit the screens and the settings, and writes what is due. */
static void update_sound(Loop *loop)
{
    Frontend *frontend = &loop->frontend;
    const bool has_sound = frontend_is_running(frontend) ||
                           frontend->flow.session.role == ROLE_TITLE ||
                           frontend->stack.top->def->plays_title_music;
    const bool is_player_here = frontend->has_had_input && !frontend->is_unfocused;

    audio_set_tune(&frontend->audio, tune_of(frontend));
    audio_set_running(&frontend->audio, has_sound && is_player_here && is_sound_wanted(loop),
                      loop->now);
    audio_update(&frontend->audio, loop->now);
}

/* Passes on to the terminal, the display and the speaker whatever has changed. */
static void present(Loop *loop, bool repaint)
{
    const LinkQuality link = {.bytes_per_second = term_link_rate(&loop->term, loop->now),
                              .round_trip = loop->term.link.pacer.round_trip,
                              .is_ssh = loop->is_over_ssh &&
                                        loop->term.capabilities.multiplexer != MULTIPLEXER_MOSH,
                              .limits_picture = display_is_limited_by_link(&loop->display)};

    link_advice_update(&loop->advice, &loop->frontend.context, link, loop->now);
    if (loop->frontend.window.style.look != LOOK_ASCII)
        repaint |= term_ask_width(&loop->term);
    display_fit(&loop->display, repaint);
    term_set_mouse(&loop->term, frontend_mouse_mode(&loop->frontend), loop->now);
    if (frontend_take_text_change(&loop->frontend))
        display_invalidate_text(&loop->display);
    ring_bell(loop);
    update_sound(loop);
    display_update(&loop->display, loop->now);
}

/* Whoever looks on has no keys to press. */
static void count_watching_as_input(Loop *loop)
{
    const Session *session = &loop->frontend.flow.session;

    if (session_is_spectating(session) && session->run->game.ticks != loop->seen_ticks)
        loop->last_input_at = loop->now;
    loop->seen_ticks = session->run->game.ticks;
}

static Micros idle_deadline(const Loop *loop)
{
    const ScreenContext *context = &loop->frontend.context;

    if (!context->paths->is_hosted)
        return NEVER;
    return loop->last_input_at + context->flow->options.idle_seconds * SECOND;
}

static Micros next_deadline(const Loop *loop)
{
    const bool may_batch_ticks = session_is_calm(&loop->frontend.flow.session) &&
                                 display_is_still(&loop->display, loop->now);
    Micros deadline = may_batch_ticks ? tick_timer_last_deadline(&loop->timer)
                                      : tick_timer_deadline(&loop->timer);

    deadline = micros_min(deadline, audio_deadline(&loop->frontend.audio));
    deadline = micros_min(deadline, idle_deadline(loop));
    deadline = micros_min(deadline, frontend_upkeep_deadline(&loop->frontend));
    return micros_min(deadline, display_deadline(&loop->display, loop->now));
}

/* Keys and time have moved on while the process was stopped. */
static void forget_time_stopped(Loop *loop)
{
    loop->now = clock_now();
    tick_timer_set_awake(&loop->timer, false, loop->now);
    audio_set_running(&loop->frontend.audio, false, loop->now);
    controls_release_all(&loop->frontend.flow.keys.controls);
}

/* Only Ctrl-C can be answered with a question. */
static bool may_quit(const Loop *loop)
{
    const ScreenContext *context = &loop->frontend.context;

    return loop->term.ended_by != 0 || loop->term.hung_up || context->editor.may_quit(context);
}

static StopReason check_for_stop(Loop *loop, TermChanges changes)
{
    if (changes.hand_over_asked && autosave_hand_over(&loop->frontend.flow.autosave))
        return STOP_HANDED_OVER;
    if ((changes.quit && may_quit(loop)) || loop->frontend.stack.wants_exit)
        return STOP_QUIT;
    return loop->now >= idle_deadline(loop) ? STOP_IDLE : STOP_NOT_YET;
}

static void run_once(Loop *loop)
{
    /* Ticks that fell due before a key arrived must not see it. */
    loop->now = clock_now();
    run_due_ticks(loop);

    const TermChanges changes =
        term_read(&loop->term, loop->now, (EventSink){.receive = take_event, .context = loop});
    if (changes.resumed)
        forget_time_stopped(loop);
    if (changes.fell_silent)
        frontend_pause_solo_game(&loop->frontend);
    loop->stop_reason = check_for_stop(loop, changes);
    if (loop->stop_reason != STOP_NOT_YET)
        return;
    fit_terminal(loop);
    run_due_ticks(loop);
    run_received_ticks(loop);
    frontend_keep_up(&loop->frontend, loop->now);
    count_watching_as_input(loop);
    present(loop, changes.repaint);
    term_wait(&loop->term, session_clock_fd(&loop->frontend.flow.session), next_deadline(loop));
}

static TermOptions term_options_for(const FrontendSetup *setup)
{
    TermOptions options = auto_style_term_options(setup->settings);

    if (setup->paths->is_hosted) {
        options.max_cols = MAX_HOSTED_COLS;
        options.max_rows = MAX_HOSTED_ROWS;
        options.never_suspends = true;
    }
    return options;
}

/* A run with no slot is no failure: the player was asked, and kept the other saves. */
static bool save_on_exit(Loop *loop, Error *error)
{
    Autosave *autosave = &loop->frontend.flow.autosave;

    return loop->stop_reason == STOP_HANDED_OVER || autosave_write(autosave, error) ||
           autosave_lacks_slot(autosave);
}

/* False, with the error set, unless the player left of their own accord. */
static bool explain_stop(const Loop *loop, Error *error)
{
    if (loop->stop_reason == STOP_HANDED_OVER)
        return error_set(error, "this game has been continued elsewhere");
    if (loop->stop_reason == STOP_IDLE)
        return error_set(error, "dropped after %d s without a key; come back soon",
                         loop->frontend.context.flow->options.idle_seconds);
    if (loop->term.hung_up)
        return error_set(error, "the terminal has gone");
    return true;
}

/* Keeps all that is to be kept. False, with the error set, unless all went well. */
static bool finish(Loop *loop, Error *error)
{
    Frontend *frontend = &loop->frontend;
    const Paths *paths = frontend->context.paths;
    Error recording_fault;
    const bool is_saved =
        frontend->context.editor.keep_work(&frontend->context, error) &&
        (save_on_exit(loop, error) || error_prefix(error, "the game was not saved: "));

    if (!is_saved)
        host_log_add(paths, HOST_FAULT, &frontend->settings.name, error->text);
    game_results_leave(&frontend->flow);

    const bool is_recorded = session_stop_recording(&frontend->flow.session, &recording_fault);
    const bool has_left = is_saved && explain_stop(loop, error);
    host_log_add(paths, HOST_LEFT, &frontend->settings.name, has_left ? "" : error->text);
    if (has_left && !is_recorded)
        *error = recording_fault;
    return has_left && is_recorded;
}

/* The host ends a game by a signal, and leaves the reason in a notice. */
static void take_farewell(GameFlow *flow)
{
    Notice notice;

    if (!host_notices_read(flow->paths, NOTICE_FAREWELL, (int)getpid(), &notice))
        return;
    string_append(flow->farewell, sizeof flow->farewell, "%s", notice.text);
    host_notices_remove(flow->paths, NOTICE_FAREWELL, (int)getpid(), &(Error){0});
}

bool loop_run(const FrontendSetup *setup, Error *error)
{
    Loop loop = {.last_input_at = clock_now(),
                 .is_over_ssh = getenv("SSH_CONNECTION") != NULL || getenv("SSH_TTY") != NULL};

    if (!term_open(&loop.term, term_options_for(setup), error)) {
        host_log_add(setup->paths, HOST_REFUSED, &setup->settings->name, error->text);
        command_source_close(setup->start.source);
        run_free(setup->start.run);
        run_free(setup->offered_daily);
        return false;
    }
    host_log_add(setup->paths, HOST_ARRIVED, &setup->settings->name, "");
    frontend_init(&loop.frontend, setup);
    display_init(&loop.display, &loop.frontend.context, &loop.term);
    while (loop.stop_reason == STOP_NOT_YET)
        run_once(&loop);

    /* Before the terminal is closed, since after a signal that is the end of the process. */
    const bool succeeded = finish(&loop, error);
    const char *farewell = loop.frontend.flow.farewell;
    take_farewell(&loop.frontend.flow);
    display_free(&loop.display);
    frontend_free(&loop.frontend);
    if (farewell[0] != '\0')
        loop.term.ended_by = 0;
    term_close(&loop.term);
    if (farewell[0] != '\0' && !loop.term.hung_up)
        puts(farewell);

    /* Here it stays on the screen, to be copied. */
    if (!loop.term.hung_up)
        fputs(loop.frontend.flow.results.share_text, stdout);
    return succeeded;
}
