#include "term/probe/probe.h"

#include "base/string_append.h"
#include "term/clock.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const Micros terminal_timeout = MILLISECONDS(350);
static const Micros outer_timeout = MILLISECONDS(500);
static const Micros tmux_state_lifetime = SECOND;

/* XTVERSION comes first, since it says how to take DA2. */
#define IDENTITY_QUERIES "\033[>q\033[>c"

enum {
    TMUX_WITH_COLOUR_RECEIPTS = 30600,
    TMUX_WITH_OCTANTS = 30600, /* older ones drop a character that the C library does not know */

    /* These rates are used when receipts say nothing of the link. */
    LOCAL_KBIT = 12000,
    REMOTE_KBIT = 1000,
    SHARED_KBIT = 200, /* for several clients, none of which may be asked */
};

static bool has_variable(const char *name)
{
    const char *value = getenv(name);

    return value != NULL && value[0] != '\0';
}

static void set_name(Capabilities *capabilities, const char *terminal, const char *multiplexer)
{
    capabilities->name[0] = '\0';
    string_append(capabilities->name, sizeof capabilities->name, "%s", terminal);
    if (multiplexer != NULL)
        string_append(capabilities->name, sizeof capabilities->name, " in %s", multiplexer);
    for (char *at = capabilities->name; *at != '\0'; at++) {
        if (*at < ' ' || *at > '~')
            *at = '?';
    }
}

static bool environment_claims_truecolour(const char *term)
{
    const char *colorterm = getenv("COLORTERM");

    if (colorterm != NULL &&
        (strcmp(colorterm, "truecolor") == 0 || strcmp(colorterm, "24bit") == 0))
        return true;
    return strstr(term, "-direct") != NULL;
}

/* Works out the name and capabilities from what the terminal, and any beyond it, have said. */
static void identify(const Probe *probe)
{
    Capabilities *capabilities = probe->capabilities;
    const TerminalIdentity *identity = &probe->identity;
    const TerminalIdentity *outer = &probe->outer_identity;
    const TerminalFacts facts = terminal_table_find(identity);
    const TerminalFacts outer_facts = terminal_table_find(outer);
    const char *outer_name = outer_facts.name != NULL ? outer_facts.name : outer->term;

    set_name(capabilities, facts.name != NULL ? facts.name : identity->term, NULL);
    capabilities->multiplexer = facts.multiplexer;
    capabilities->has_256_colours = facts.name != NULL;
    capabilities->garbles_keys = facts.garbles_keys;

    /* tmux passes a slide on only for a pane that spans the terminal. Others draw the row again. */
    capabilities->slides_rows = facts.multiplexer == MULTIPLEXER_NONE || probe->tmux.spans_client;
    if (facts.multiplexer == MULTIPLEXER_NONE) {
        capabilities->sextants = facts.sextants;
        capabilities->octants = facts.octants;
        capabilities->truecolour =
            facts.truecolour || environment_claims_truecolour(identity->term);
        capabilities->has_custom_palette = probe->palette->status == PALETTE_WORKS;
        return;
    }
    if (outer_name[0] != '\0')
        set_name(capabilities, outer_name, facts.name);
    capabilities->erases_in_colour = probe->tmux.erases_in_colour;
    capabilities->sextants = outer_facts.sextants;
    capabilities->octants = outer_facts.octants && probe->tmux.version >= TMUX_WITH_OCTANTS;

    /* zellij passes 24-bit colour on as it is, and its panes inherit COLORTERM. */
    if (facts.multiplexer == MULTIPLEXER_ZELLIJ) {
        capabilities->truecolour = environment_claims_truecolour(identity->term);
        capabilities->has_custom_palette = false;
        return;
    }

    /* tmux has a palette for each pane, but without 24-bit colour shows the nearest stock one. */
    capabilities->truecolour = probe->tmux.has_truecolour;
    capabilities->has_custom_palette = probe->tmux.has_truecolour;
}

bool probe_ask_width(Probe *probe)
{
    /* Prints a block, repeats it twice, asks how far the cursor went, and erases the line. */
    static const char query[] = "\033[H▀\033[2b\033[6n\r\033[K";

    if (!probe->capabilities->utf8 || probe->has_asked_width)
        return false;
    output_queue_add(probe->output, query);
    probe->has_asked_width = true;
    probe->awaits_width = true;
    return true;
}

/* All the queries go at once, so together they cost one round trip. */
void probe_start(Probe *probe, bool asks_width, bool asks_palette, Micros now)
{
    string_append(probe->identity.term, sizeof probe->identity.term, "%s", getenv("TERM"));
    identify(probe);
    output_queue_add(probe->output, "\033[?u");      /* kitty's key flags */
    output_queue_add(probe->output, "\033[?2026$p"); /* synchronized output */
    output_queue_add(probe->output, IDENTITY_QUERIES);
    if (asks_width)
        probe_ask_width(probe);
    if (asks_palette && probe->capabilities->may_recolour)
        palette_loader_add_test(probe->palette, probe->output);
    link_ping(probe->link, probe->output, now);
    probe->deadline = now + terminal_timeout;
}

bool probe_is_waiting(const Probe *probe, Micros now)
{
    return probe->stage != PROBE_DONE && now < probe->deadline;
}

static bool is_in_tmux(const Probe *probe)
{
    return probe->tmux.is_known;
}

/* True if an answer that is passed through would come to this pane, from one terminal alone. */
static bool has_keyboard_alone(const Probe *probe)
{
    return !is_in_tmux(probe) || (probe->tmux.has_keyboard && probe->tmux.viewers == 1);
}

static void allow_passthrough(Probe *probe)
{
    if (is_in_tmux(probe))
        tmux_allow_passthrough(&probe->passthrough);
}

/*
 * A multiplexer that cannot be reached past answers by itself. That still measures the link if it
 * runs at the player's end, as when they ssh from inside tmux.
 */
bool probe_is_link_hidden(const Probe *probe)
{
    static const Micros min_link_round_trip = MILLISECONDS(5);
    const Multiplexer multiplexer = probe->capabilities->multiplexer;

    if (multiplexer == MULTIPLEXER_NONE || probe->is_in_multiplexer)
        return false;

    const char *ssh_tty = getenv("SSH_TTY");
    const char *tty = ssh_tty != NULL ? ttyname(STDIN_FILENO) : NULL;
    if (tty != NULL && strcmp(tty, ssh_tty) == 0)
        return false;

    /* ssh does not carry this variable, and on a busy machine the round trip proves nothing. */
    if (multiplexer == MULTIPLEXER_ZELLIJ && has_variable("ZELLIJ"))
        return true;
    return multiplexer == MULTIPLEXER_MOSH || probe->link->pacer.round_trip < min_link_round_trip;
}

static void update_link_limits(const Probe *probe)
{
    const bool are_keystrokes = receipts_are_keystrokes(probe->link->method);
    const bool is_remote =
        has_variable("SSH_CONNECTION") || probe->capabilities->multiplexer == MULTIPLEXER_MOSH;
    int fixed_kbit = 0;

    if (probe_is_link_hidden(probe))
        fixed_kbit = is_remote ? REMOTE_KBIT : LOCAL_KBIT;
    else if (are_keystrokes && probe->tmux.viewers > 1)
        fixed_kbit = SHARED_KBIT;
    pacer_set_fixed_rate(&probe->link->pacer, fixed_kbit);
    probe->link->is_hidden = is_in_tmux(probe) && probe->tmux.viewers == 0;
    link_set_muted(probe->link,
                   !probe->window_fits_receipts || (are_keystrokes && !has_keyboard_alone(probe)));
}

/* It reads the clock, since running tmux takes time that is not the link's. */
static void reach_outer(Probe *probe, ReceiptMethod method)
{
    if (receipts_are_keystrokes(method))
        allow_passthrough(probe);
    link_restart(probe->link, method, clock_now());
    update_link_limits(probe);
    link_ping(probe->link, probe->output, clock_now());
    probe->stage = PROBE_REACHING_OUTER;
}

static ReceiptMethod best_method(const Probe *probe)
{
    if (!is_in_tmux(probe))
        return RECEIPTS_SCREEN_PASSTHROUGH;
    return probe->tmux.version >= TMUX_WITH_COLOUR_RECEIPTS ? RECEIPTS_TMUX_COLOUR
                                                            : RECEIPTS_TMUX_PASSTHROUGH;
}

/* Another client means another terminal, on another link. */
static void refresh_tmux(Probe *probe, Micros now)
{
    TmuxState state = tmux_read_state(&probe->tmux);

    probe->tmux_read_at = now;
    if (!state.is_known)
        return;

    /* Unless exactly one client shows the pane, the player's is taken to be the same as before. */
    if (state.viewers != 1) {
        state.client_pid = probe->tmux.client_pid;
        state.has_truecolour = probe->tmux.has_truecolour;
        state.erases_in_colour = probe->tmux.erases_in_colour;
    }

    const bool is_new_client = state.client_pid != probe->tmux.client_pid;
    probe->tmux = state;
    if (is_new_client || (state.viewers == 1 && !probe->outer_identity.has_da2))
        probe->outer_identity = state.terminal;
    if (is_new_client)
        reach_outer(probe, best_method(probe));
    identify(probe);
    update_link_limits(probe);
}

static void refresh_tmux_if_stale(Probe *probe, Micros now)
{
    if (is_in_tmux(probe) && now >= probe->tmux_read_at + tmux_state_lifetime)
        refresh_tmux(probe, now);
}

static void finish_asking_terminal(Probe *probe, Micros now)
{
    const Multiplexer multiplexer = probe->capabilities->multiplexer;

    probe->capabilities->has_answered = true;
    probe->palette->is_in_multiplexer = multiplexer != MULTIPLEXER_NONE;
    if (multiplexer == MULTIPLEXER_TMUX && has_variable("TMUX") && has_variable("TMUX_PANE"))
        probe->tmux = tmux_read_state(&probe->tmux);
    probe->is_in_multiplexer =
        is_in_tmux(probe) || (multiplexer == MULTIPLEXER_SCREEN && has_variable("STY"));
    if (probe->is_in_multiplexer) {
        probe->outer_identity = probe->tmux.terminal;
        probe->deadline = now + outer_timeout;
        reach_outer(probe, best_method(probe));
        return;
    }

    /* The probe's own bytes lengthened its round trip. */
    link_ping(probe->link, probe->output, now);
    update_link_limits(probe);
    probe->stage = PROBE_DONE;
}

/* By now tmux has had the answers to its own questions, even if it started along with the game. */
static void finish_reaching_outer(Probe *probe, Micros now)
{
    const bool was_waiting = probe_is_waiting(probe, now);

    probe->stage = PROBE_DONE;
    if (is_in_tmux(probe))
        refresh_tmux(probe, now);

    const bool is_known = probe->outer_identity.version[0] != '\0';
    if (probe->stage != PROBE_DONE || is_known || !has_keyboard_alone(probe))
        return;
    allow_passthrough(probe);
    output_queue_add_sequence(probe->output, probe->capabilities->multiplexer, IDENTITY_QUERIES);
    link_ping(probe->link, probe->output, clock_now());
    probe->stage = PROBE_ASKING_OUTER;
    if (was_waiting)
        probe->deadline = now + outer_timeout;
}

static void take_receipt(Probe *probe, const Answer *answer, int tag, Micros now)
{
    const bool was_silent = probe->link->silent_since != NEVER;
    const bool is_expected = link_take_receipt(probe->link, tag, now);

    /* The multiplexer has taken the answer's first bytes for the key after the prefix. */
    if (answer->kind == ANSWER_CUT_CURSOR) {
        multiplexer_press_prefix(is_in_tmux(probe) ? MULTIPLEXER_TMUX : MULTIPLEXER_SCREEN);
        link_note_prefix(probe->link);
    }
    if (is_expected && probe->stage == PROBE_REACHING_OUTER)
        finish_reaching_outer(probe, now);
    else if (is_expected && probe->stage == PROBE_ASKING_OUTER)
        probe->stage = PROBE_DONE;
    else if (!is_expected || was_silent) /* it may come from a second client, or a new one */
        refresh_tmux_if_stale(probe, now);
    if (probe->stage == PROBE_DONE && probe->capabilities->multiplexer != MULTIPLEXER_NONE)
        update_link_limits(probe);
}

/* Shift-F3 looks like a cursor report, so only an expected one counts. */
static void take_width(Probe *probe, int row, int col)
{
    enum { AFTER_ONE_NARROW = 2, AFTER_THREE_NARROW = 4 };
    Capabilities *capabilities = probe->capabilities;

    if (!probe->awaits_width || row != 1)
        return;
    probe->awaits_width = false;
    capabilities->has_rep = col == AFTER_THREE_NARROW;
    capabilities->wide_blocks = col > AFTER_ONE_NARROW && !capabilities->has_rep;
}

static void take_identity(TerminalIdentity *identity, const Answer *answer)
{
    if (answer->kind == ANSWER_VERSION) {
        identity->version[0] = '\0';
        string_append(identity->version, sizeof identity->version, "%s", answer->text);
    } else {
        identity->has_da2 = true;
        identity->da2_model = answer->first;
        identity->da2_version = answer->second;
    }
}

/* The first protocol that the terminal shows is kept. */
static void set_key_mode(Capabilities *capabilities, KeyMode keys)
{
    if (capabilities->keys == KEYS_PLAIN)
        capabilities->keys = keys;
}

void probe_take_answer(Probe *probe, const Answer *answer, Micros now)
{
    enum { SYNCHRONIZED_OUTPUT = 2026, MODE_SET = 1, MODE_RESET = 2 };
    enum { KITTY_RELEASES = 2 | 8 }; /* event types, and every key as a sequence */
    Capabilities *capabilities = probe->capabilities;
    const int tag = receipts_tag_of(probe->link->method, answer);

    if (tag != NO_TAG) {
        take_receipt(probe, answer, tag, now);
        return;
    }
    switch (answer->kind) {
    case ANSWER_ATTRIBUTES:
        if (probe->stage == PROBE_ASKING_TERMINAL)
            finish_asking_terminal(probe, now);
        break;
    case ANSWER_IDENTITY:
    case ANSWER_VERSION:
        take_identity(probe->is_in_multiplexer ? &probe->outer_identity : &probe->identity, answer);
        break;
    case ANSWER_CURSOR:
        take_width(probe, answer->first, answer->second);
        break;
    case ANSWER_MODE:
        if (answer->first == SYNCHRONIZED_OUTPUT)
            capabilities->synchronized = answer->second == MODE_SET || answer->second == MODE_RESET;
        break;
    case ANSWER_KEY_FLAGS:
        if ((answer->first & KITTY_RELEASES) == KITTY_RELEASES)
            set_key_mode(capabilities, KEYS_KITTY);
        break;
    case ANSWER_WIN32_KEYS:
        set_key_mode(capabilities, KEYS_WIN32);
        break;
    case ANSWER_COLOUR:
        palette_loader_take_answer(probe->palette, answer, probe->output);
        break;
    default:
        break;
    }
    identify(probe);
}

/* The player can only have turned to another pane, or another terminal, in a gap between keys. */
void probe_note_input(Probe *probe, Micros now)
{
    static const Micros min_gap = MILLISECONDS(700);

    if (probe->link->is_muted || now >= probe->link->input_at + min_gap)
        refresh_tmux_if_stale(probe, now);
    link_note_input(probe->link, now);
}

void probe_note_window(Probe *probe, int cols, int rows, Micros now)
{
    probe->window_fits_receipts = receipts_fit(cols, rows);

    /* tmux drops queries while it redraws, and no key may come to ask again. */
    if (probe->stage == PROBE_DONE && receipts_are_keystrokes(probe->link->method))
        pacer_drop_outstanding(&probe->link->pacer);
    refresh_tmux_if_stale(probe, now);
    update_link_limits(probe);
}

void probe_prepare_frame(Probe *probe, bool loads_palette, Micros now)
{
    const bool passes_palette = probe->is_in_multiplexer && !probe->tmux.has_truecolour;
    const Multiplexer passes = passes_palette ? probe->capabilities->multiplexer : MULTIPLEXER_NONE;

    /* Not every terminal beyond tmux answers for its colours. */
    if (probe->link->method == RECEIPTS_TMUX_COLOUR && probe->tmux.viewers > 0 &&
        link_has_failed(probe->link, now))
        reach_outer(probe, RECEIPTS_TMUX_PASSTHROUGH);
    if (!loads_palette)
        return;
    if (passes_palette)
        allow_passthrough(probe);
    if (passes != probe->palette->passes) {
        palette_loader_add_restore(probe->palette, probe->output);
        palette_loader_note_restored(probe->palette);
        probe->palette->passes = passes;
    }
}

void probe_leave(Probe *probe)
{
    tmux_forbid_passthrough(&probe->passthrough);
}

void probe_resume(Probe *probe)
{
    if (receipts_are_keystrokes(probe->link->method))
        allow_passthrough(probe);
}
