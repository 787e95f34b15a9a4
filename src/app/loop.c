#include "app/loop.h"

#include "app/display.h"
#include "app/hosted_account.h"
#include "app/input.h"
#include "app/progress.h"
#include "app/together.h"
#include "config/auto_style.h"
#include "game/tick_timer.h"
#include "session/event_sounds.h"
#include "term/clock.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Term term;
    Play play;
    Display display;
    TickTimer timer;
    Micros now;
    Micros wake_at;
    Micros next_bell;
    bool handed_over;
    Micros heard_at; /* the last key or click */
} Loop;

static void take_event(void *context, const Event *event)
{
    Loop *loop = context;

    /* The answer that settles this may come in the same read as the key. */
    controls_set_releases(&loop->play.controls, loop->term.capabilities.keys != KEYS_PLAIN);
    if (event->kind != EVENT_FOCUS)
        loop->heard_at = loop->now;
    input_event(&loop->play, event, loop->now);
}

static void run_due_ticks(Loop *loop)
{
    Play *play = &loop->play;

    /* A room has the only clock for its game. */
    tick_timer_set_awake(&loop->timer, play_is_running(play) && !play_is_shared(play), loop->now);
    for (int due = tick_timer_take(&loop->timer, loop->now); due > 0 && play_is_running(play);
         due--)
        play_tick(play);
    tick_timer_slow(&loop->timer, play->hit_stop);
    play->hit_stop = 0;
}

/* Brings the style and the size into line with the settings and the terminal. */
static void refit(Loop *loop, bool repaint)
{
    Play *play = &loop->play;
    const Style style = style_resolve(&play->settings, &loop->term.capabilities);

    play->style = style;
    play->cols = loop->term.cols;
    play->rows = loop->term.rows;
    play->settings_changed = false;
    if (style.look != LOOK_ASCII)
        term_ask_width(&loop->term);
    if (play->run_changed)
        display_change_level(&loop->display);
    if (repaint || play->run_changed ||
        memcmp(&style, &loop->display.renderer.style, sizeof style) != 0)
        display_reset(&loop->display);
    play->run_changed = false;
}

/* Over SSH the sound would come out of the server. */
static bool is_wanted(const Settings *settings)
{
    const SoundMode mode = (SoundMode)settings->values[SETTING_SOUND];

    return mode == SOUND_MODE_ON || (mode == SOUND_MODE_AUTO && getenv("SSH_CONNECTION") == NULL &&
                                     getenv("SSH_TTY") == NULL);
}

static void earshot_update(Play *play, Micros now)
{
    static const Tune tunes[MUSIC_COUNT] = {TUNE_KEEP, TUNE_CRYPT, TUNE_FORGE, TUNE_BOSS};
    const Mode mode = play->page.mode;
    const bool between_floors = mode == MODE_TALLY || mode == MODE_ENDING;
    const bool live = play_is_running(play) || between_floors;

    audio_set_tune(&play->audio, play->role == ROLE_TITLE || between_floors
                                     ? TUNE_TITLE
                                     : tunes[play->run->level.music]);
    audio_set_running(&play->audio,
                      live && play->heard_key && !play->unfocused && !play_is_hosted(play) &&
                          is_wanted(&play->settings),
                      now);
    audio_update(&play->audio, now);
}

static void ring_bell(Loop *loop)
{
    Play *play = &loop->play;

    if (play->wants_bell && play->settings.values[SETTING_BELL] && loop->now >= loop->next_bell) {
        term_ring(&loop->term);
        loop->next_bell = loop->now + SECOND;
    }
    play->wants_bell = false;
}

/* Passes on to the terminal, the display and the speaker whatever has changed in the play. */
static void present(Loop *loop, TermChanges news)
{
    Play *play = &loop->play;

    if (news.repaint || news.learned || play->settings_changed || play->run_changed)
        refit(loop, news.repaint);
    term_set_mouse(&loop->term, input_wants_mouse(play));
    loop->display.text_changed |= play->text_changed;
    play->text_changed = false;
    ring_bell(loop);
    earshot_update(play, loop->now);
    display_update(&loop->display, loop->now);
}

static Micros idle_deadline(const Loop *loop)
{
    return play_is_hosted(&loop->play) ? loop->heard_at + loop->play.idle_seconds * SECOND : NEVER;
}

static Micros next_deadline(const Loop *loop)
{
    const bool drowsy = play_is_calm(&loop->play) && display_is_still(&loop->display, loop->now);
    const Micros tick =
        drowsy ? tick_timer_last_deadline(&loop->timer) : tick_timer_deadline(&loop->timer);

    return micros_min(micros_min(tick, audio_deadline(&loop->play.audio)),
                      micros_min(idle_deadline(loop), display_deadline(&loop->display, loop->now)));
}

static void run_once(Loop *loop)
{
    Play *play = &loop->play;

    /* Ticks that fell due before a key arrived must not see it. */
    loop->now = clock_now();
    run_due_ticks(loop);

    const TermChanges news = term_read(&loop->term, loop->now, (EventSink){take_event, loop});
    if (news.resumed) {
        loop->now = clock_now();
        tick_timer_set_awake(&loop->timer, false, loop->now);
        audio_set_running(&play->audio, false, loop->now);
        controls_release_all(&play->controls);
    }
    loop->handed_over = news.hand_over_asked;
    play->done |= news.quit || loop->handed_over || loop->now >= idle_deadline(loop);
    if (play->done)
        return;
    play->cols = loop->term.cols;
    play->rows = loop->term.rows;
    run_due_ticks(loop);
    together_update(play);
    present(loop, news);

    /* Being woken late is waiting for a processor too. */
    const Micros woken = news.resumed ? loop->now : micros_min(loop->now, loop->wake_at);
    const Micros done = clock_now();
    display_count_work(&loop->display, woken, done, clock_cpu());
    loop->wake_at = micros_max(next_deadline(loop), done);
    term_wait(&loop->term, client_is_connected(&play->client) ? play->client.connection.fd : -1,
              loop->wake_at);
}

bool loop_run(const Opening *opening, Error *error)
{
    Loop loop = {.wake_at = NEVER, .heard_at = clock_now()};
    TermOptions options = style_term_options(opening->settings);

    if (opening->idle_seconds > 0) {
        options.max_cols = HOSTED_MAX_COLS;
        options.max_rows = HOSTED_MAX_ROWS;
        options.never_suspends = true;
    }
    if (!term_open(&loop.term, options, error)) {
        run_free(opening->run);
        return false;
    }
    play_init(&loop.play, opening);
    display_init(&loop.display, &loop.play, &loop.term);
    while (!loop.play.done)
        run_once(&loop);

    /* Before the terminal is closed, since after a signal that is the end of the process. */
    const bool saved = progress_autosave(&loop.play, error);
    const bool idled = loop.now >= idle_deadline(&loop);
    display_free(&loop.display);
    play_free(&loop.play);
    term_close(&loop.term);
    if (!saved)
        return error_set(error, "the game was not saved: %s", error->text);
    if (loop.handed_over)
        return error_set(error, "this game has been continued elsewhere");
    if (idled)
        return error_set(error, "dropped after %d s without a key; come back soon",
                         opening->idle_seconds);
    return !loop.term.hung_up || error_set(error, "the terminal has gone");
}
