#include "app/loop.h"

#include "app/display.h"
#include "app/style.h"
#include "app/ticker.h"
#include "term/clock.h"

#include <string.h>

typedef struct {
    Term term;
    Play play;
    Display display;
    Ticker ticker;
    Micros now;
} Loop;

static void take_event(void *context, const Event *event)
{
    Loop *loop = context;

    /* The answer that settles this may come in the same read as the key. */
    controls_set_releases(&loop->play.controls, loop->term.traits.keys != KEYS_PLAIN);
    play_event(&loop->play, event, loop->now);
}

static void run_due_ticks(Loop *loop)
{
    ticker_set_awake(&loop->ticker, play_is_busy(&loop->play), loop->now);
    for (int due = ticker_take(&loop->ticker, loop->now); due > 0; due--)
        play_tick(&loop->play);
}

/* Brings the style, the size and the mouse into line with the settings and the terminal. */
static void refit(Loop *loop, bool repaint)
{
    Play *play = &loop->play;
    const Style style = style_resolve(&play->settings, &loop->term.traits);

    play->style = style;
    play->cols = loop->term.cols;
    play->rows = loop->term.rows;
    play->settings_changed = false;
    if (style.look != LOOK_ASCII)
        term_ask_width(&loop->term);
    term_set_mouse(&loop->term, play->settings.values[SETTING_MOUSE]);
    if (repaint || memcmp(&style, &loop->display.renderer.style, sizeof style) != 0)
        display_reset(&loop->display);
}

static void take_news(Loop *loop, TermNews news)
{
    Play *play = &loop->play;

    if (news.resumed) {
        loop->now = clock_now();
        ticker_set_awake(&loop->ticker, false, loop->now);
        controls_release_all(&play->controls);
    }
    if (news.repaint || news.learned || play->settings_changed)
        refit(loop, news.repaint);
    loop->display.text_changed |= play->text_changed;
    play->text_changed = false;
    play->done |= news.quit;
}

static void run_once(Loop *loop)
{
    /* Ticks that fell due before a key arrived must not see it. */
    loop->now = clock_now();
    run_due_ticks(loop);
    take_news(loop, term_read(&loop->term, loop->now, (EventSink){take_event, loop}));
    if (loop->play.done)
        return;
    run_due_ticks(loop);
    display_update(&loop->display, loop->now);
    term_wait(&loop->term, micros_min(ticker_deadline(&loop->ticker),
                                      display_deadline(&loop->display, loop->now)));
}

bool loop_run(Game *game, const Settings *settings, Error *error)
{
    Loop loop = {0};

    if (!term_open(&loop.term, style_term_options(settings), error))
        return false;
    play_init(&loop.play, game, settings);
    display_init(&loop.display, &loop.play, &loop.term);
    loop.play.cols = loop.term.cols;
    loop.play.rows = loop.term.rows;
    while (!loop.play.done)
        run_once(&loop);

    display_free(&loop.display);
    term_close(&loop.term);
    return !loop.term.hung_up || error_set(error, "the terminal has gone");
}
