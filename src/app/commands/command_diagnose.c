#include "app/commands/commands.h"

#include "config/auto_style.h"
#include "screens/window.h"
#include "term/clock.h"

#include <stdio.h>

/* One entry of the report. */
typedef struct {
    const char *found;
    const char *advice; /* NULL if it could not be better */
} Finding;

static void ignore_event(void *context, const Event *event)
{
    (void)context;
    (void)event;
}

static bool expects_answers(const Term *term)
{
    return term->probe.stage != PROBE_DONE || term->palette.status == PALETTE_BEING_READ ||
           pacer_in_flight(&term->link.pacer) > 0;
}

/* Waits longer than the game would: for the probe, and for the bare query that follows it. */
static void await_answers(Term *term)
{
    static const Micros timeout = 3 * SECOND;
    const Micros deadline = clock_now() + timeout;

    while (clock_now() < deadline && expects_answers(term)) {
        term_wait(term, -1, deadline);
        if (term_read(term, clock_now(), (EventSink){.receive = ignore_event}).quit)
            return;
    }
}

static const char *stock_palette_advice(const Capabilities *capabilities)
{
    if (capabilities->multiplexer == MULTIPLEXER_TMUX)
        return "If your terminal has 24-bit colour, tell tmux: start or attach with\n"
               "    tmux -T RGB, or add set -as terminal-features ',*:RGB' to its config.";
    if (capabilities->multiplexer == MULTIPLEXER_SCREEN)
        return "--colors=custom gets the true colours past screen, but changes those of\n"
               "    its other windows while the game runs.";
    return "Try 24-bit colour on the test card in Settings.";
}

static Finding colours_finding(RenderStyle style, const Capabilities *capabilities)
{
    static const Finding findings[] = {
        [COLOURS_NONE] = {.found = "none", .advice = "Unset NO_COLOR, or set TERM=xterm-256color."},
        [COLOURS_8] = {.found = "8",
                       .advice = "Set TERM=xterm-256color or tmux-256color, or pass --colors=256."},
        [COLOURS_16] = {.found = "16", .advice = "Set TERM=xterm-256color, or pass --colors=256."},
        [COLOURS_256] = {.found = "256, stock palette"},
        [COLOURS_CUSTOM] = {.found = "256, our own palette"},
        [COLOURS_TRUECOLOR] = {.found = "24-bit"},
    };
    Finding finding = findings[style.colours];

    if (style.colours == COLOURS_256)
        finding.advice = stock_palette_advice(capabilities);
    return finding;
}

static Finding glyphs_finding(RenderStyle style, const Capabilities *capabilities)
{
    static const char finer[] = "Sextants are sharper, if the test card in Settings shows them.";

    if (!capabilities->utf8)
        return (Finding){.found = "ASCII only",
                         .advice = "Set LANG=C.UTF-8, or pass --glyphs=half."};
    if (capabilities->wide_blocks)
        return (Finding){.found = "spaces, as blocks are double width",
                         .advice = "Set ambiguous-width characters to narrow in the terminal."};
    return (Finding){.found = glyph_set_names[style.glyphs],
                     .advice = style.glyphs >= GLYPHS_SEXTANT ? NULL : finer};
}

static Finding keys_finding(const Capabilities *capabilities)
{
    static const Finding findings[] = {
        [KEYS_PLAIN] =
            {.found = "auto-repeat, no releases",
             .advice = "Shorten the keyboard's repeat delay. kitty, foot, Ghostty and Windows\n"
                       "    Terminal report releases, outside a multiplexer."},
        [KEYS_KITTY] = {.found = "kitty protocol, with releases"},
        [KEYS_WIN32] = {.found = "win32-input-mode, with releases"},
    };

    return findings[capabilities->keys];
}

static Finding synchronized_finding(const Capabilities *capabilities)
{
    if (capabilities->synchronized)
        return (Finding){.found = "yes"};
    return (Finding){.found = "no",
                     .advice = "Frames may tear. kitty, foot, Ghostty and Alacritty have it."};
}

static Finding multiplexer_finding(const Capabilities *capabilities)
{
    static const char *const names[] = {[MULTIPLEXER_NONE] = "none",
                                        [MULTIPLEXER_TMUX] = "tmux",
                                        [MULTIPLEXER_SCREEN] = "screen",
                                        [MULTIPLEXER_ZELLIJ] = "zellij",
                                        [MULTIPLEXER_MOSH] = "mosh"};
    Finding finding = {.found = names[capabilities->multiplexer]};

    if (capabilities->multiplexer != MULTIPLEXER_NONE)
        finding.advice = "It hides key releases. If your terminal has them, play outside it.";
    return finding;
}

static Finding receipts_finding(const Term *term)
{
    static const char give_rate[] = "The rate is capped, so give --max-rate your link's speed.";
    static const Finding findings[] = {
        [RECEIPTS_DIRECT] = {.found = "for every frame"},
        [RECEIPTS_TMUX_COLOUR] = {.found = "for every frame, through tmux"},
        [RECEIPTS_TMUX_PASSTHROUGH] = {.found = "while you press keys, past tmux",
                                       .advice = "tmux 3.6 can fetch one for every frame."},
        [RECEIPTS_SCREEN_PASSTHROUGH] = {.found = "while you press keys, past screen",
                                         .advice = "tmux 3.6 can fetch one for every frame."},
    };

    if (term->link.pacer.round_trip == NEVER)
        return (Finding){.found = "none", .advice = give_rate};
    if (probe_is_link_hidden(&term->probe))
        return (Finding){.found = "only from the multiplexer", .advice = give_rate};
    return findings[term->link.method];
}

static const char *round_trip_advice(const Term *term)
{
    static const Micros noticeable = MILLISECONDS(60);

    if (term->link.pacer.round_trip == NEVER)
        return "It cannot be measured without receipts.";
    if (probe_is_link_hidden(&term->probe))
        return "That is only as far as the multiplexer.";
    if (term->link.pacer.round_trip > noticeable)
        return "Use a nearer host, and try ssh -o ObscureKeystrokeTiming=no.";
    return NULL;
}

static void print_finding(const char *subject, Finding finding)
{
    printf("%-21s%s\n    %s\n", subject, finding.found,
           finding.advice != NULL ? finding.advice : "Nothing to improve.");
}

bool command_diagnose_run(const Settings *settings, Error *error)
{
    Term term;
    char round_trip[sizeof "1000000000000 ms"] = "unknown";

    if (!term_open(&term, auto_style_term_options(settings), error))
        return false;
    await_answers(&term);
    term_close(&term);

    const Window window = window_fit(settings, &term.capabilities, term.cols, term.rows);
    const RenderStyle style = window.style;
    if (term.link.pacer.round_trip != NEVER)
        snprintf(round_trip, sizeof round_trip, "%d ms",
                 (int)(term.link.pacer.round_trip / MILLISECONDS(1)));

    printf("%-21s%s, drawn %s\n", "terminal:", term.capabilities.name,
           window.encoding.is_direct ? "directly" : "by ncurses");
    print_finding("colours:", colours_finding(style, &term.capabilities));
    print_finding("glyphs:", glyphs_finding(style, &term.capabilities));
    print_finding("key mode:", keys_finding(&term.capabilities));
    print_finding("synchronized output:", synchronized_finding(&term.capabilities));
    print_finding("multiplexer:", multiplexer_finding(&term.capabilities));
    print_finding("receipts:", receipts_finding(&term));
    print_finding("round trip:",
                  (Finding){.found = round_trip, .advice = round_trip_advice(&term)});
    return true;
}
