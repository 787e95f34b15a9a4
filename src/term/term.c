#include "term/term.h"

#include "base/fatal.h"
#include "term/charset.h"
#include "term/clock.h"
#include "term/key_encodings.h"
#include "term/output_compress.h"
#include "term/signals.h"
#include "term/terminal_modes.h"
#include "term/tty.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const Micros probe_timeout = MILLISECONDS(350);

/* After this long without a receipt, a fence shows whether it was lost or is only late. */
static const Micros receipt_timeout = 2 * SECOND;

/* Reads the window's size, and has the next frame repaint everything. */
static void refresh_window(Term *term)
{
    const int max_cols = term->options.max_cols > 0 ? term->options.max_cols : TERM_MAX_COLS;
    const int max_rows = term->options.max_rows > 0 ? term->options.max_rows : TERM_MAX_ROWS;

    tty_size(&term->cols, &term->rows);
    if (term->rows > max_rows)
        modes_add_scroll_region(&term->output, max_rows);
    term->cols = int_clamp(term->cols, 1, max_cols);
    term->rows = int_clamp(term->rows, 1, max_rows);
    term->changes.repaint = true;
    curses_screen_invalidate();
}

static void update_restore_sequence(const Term *term)
{
    OutputQueue sequence = {0};

    modes_add_disable(&sequence);
    if (term->has_palette)
        modes_add_palette_reset(&sequence);
    curses_screen_add_leave(&sequence);
    *output_queue_extend(&sequence, 1) = '\0';
    tty_set_restore_sequence(sequence.bytes);
    output_queue_free(&sequence);
}

static void flush(Term *term, Micros now)
{
    if (!output_queue_flush(&term->output, now))
        term->hung_up = true;
}

static void send_ping(Term *term, Micros now)
{
    output_queue_add(&term->output, RECEIPT_QUERY);
    pacer_record_sent(&term->pacer, 0, now);
    flush(term, now);
}

static void send_fence(Term *term, Micros now)
{
    output_queue_add(&term->output, TTY_FENCE);
    tty_fence_sent();
    term->fence_sent_at = now;
    flush(term, now);
}

static void add_palette(Term *term)
{
    const size_t before = term->output.size;

    modes_add_palette(&term->output, term->palette);
    term->uncounted_bytes += (int)(term->output.size - before);
}

static void enter_game_screen(Term *term)
{
    tty_enter_raw_mode();
    curses_screen_add_enter(&term->output);
    modes_add_enable(&term->output);
    if (term->mouse)
        modes_add_mouse(&term->output, true);
    if (term->has_palette)
        add_palette(term);
    refresh_window(term);
}

void term_ask_width(Term *term)
{
    if (!term->capabilities.utf8 || term->asked_width)
        return;
    output_queue_add(&term->output, capabilities_width_query);
    term->asked_width = true;
    term->capabilities.width_query_pending = true;
    curses_screen_invalidate();
}

/* All the queries go at once, so together they cost one round trip. */
static void send_probe(Term *term, TermOptions options, Micros now)
{
    output_queue_add(&term->output, capabilities_common_queries);
    if (options.ask_about_width)
        term_ask_width(term);
    if (options.ask_about_palette && term->capabilities.may_recolour)
        output_queue_add(&term->output, capabilities_palette_query);
    output_queue_add(&term->output, RECEIPT_QUERY);
    pacer_record_sent(&term->pacer, 0, now);
    send_fence(term, now);
    term->woke_at = now;
    term->probe_deadline = now + probe_timeout;
}

bool term_is_available(Error *error)
{
    const char *name = getenv("TERM");

    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return error_set(error, "needs a terminal; over SSH, use ssh -t");
    if (name == NULL || name[0] == '\0')
        return error_set(error, "TERM is not set; use ssh -t, or set TERM=xterm-256color");
    return true;
}

bool term_open(Term *term, TermOptions options, Error *error)
{
    enum { FIRST_SEXTANT = 0x1FB00 };
    const char *name = getenv("TERM");

    if (!term_is_available(error))
        return false;

    /* Before ncurses starts, or it would install signal handlers of its own. */
    *term = (Term){.options = options, .signal_fd = signals_catch(error)};
    if (term->signal_fd < 0)
        return false;
    term->capabilities.utf8 = charset_select(options.insist_on_utf8);
    term->capabilities.sextants =
        capabilities_name_has_sextants(name) && wcwidth(FIRST_SEXTANT) == 1;
    term->screen = curses_screen_open(name, options.min_colours, &term->capabilities, error);
    if (term->screen == NULL)
        return false;

    term->output.max_rate = options.max_kbit * BYTES_PER_KILOBIT;
    update_restore_sequence(term);
    fatal_set_cleanup(tty_restore);
    enter_game_screen(term);
    pacer_init(&term->pacer, options.max_kbit, options.fps, clock_now());
    send_probe(term, options, clock_now());
    return true;
}

void term_close(Term *term)
{
    tty_restore();
    fatal_set_cleanup(NULL);
    curses_screen_close(term->screen);
    output_queue_free(&term->output);
    if (term->ended_by != 0)
        signals_raise_default(term->ended_by);
}

bool term_is_probing(const Term *term, Micros now)
{
    return !term->capabilities.has_answered && now < term->probe_deadline;
}

/* When to send a fence after an overdue receipt, or NEVER. */
static Micros fence_deadline(const Term *term)
{
    const Micros due = pacer_oldest_due(&term->pacer);

    if (due == NEVER || !output_queue_is_empty(&term->output))
        return NEVER;
    return micros_max(due, term->fence_sent_at) + receipt_timeout;
}

void term_wait(Term *term, int other_fd, Micros deadline)
{
    const Micros now = clock_now();
    const Micros write_at = output_queue_next_write(&term->output);
    struct pollfd watched[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                               {.fd = STDOUT_FILENO, .events = write_at <= now ? POLLOUT : 0},
                               {.fd = term->signal_fd, .events = POLLIN},
                               {.fd = other_fd, .events = POLLIN}};

    deadline = micros_min(deadline, decoder_deadline(&term->decoder));
    deadline = micros_min(deadline, fence_deadline(term));
    if (write_at > now)
        deadline = micros_min(deadline, write_at);
    if (term_is_probing(term, now))
        deadline = micros_min(deadline, term->probe_deadline);

    poll(watched, COUNT_OF(watched), term->hung_up ? 0 : clock_timeout_until(deadline));

    /* On a busy machine, both the work before the wait and the waking from it take long. */
    const Micros worked = now - term->woke_at;
    term->woke_at = clock_now();

    const Micros overslept = micros_max(term->woke_at - micros_max(deadline, now), 0);
    pacer_set_read_delay(&term->pacer, worked + overslept);
    term->input_ready = watched[0].revents & POLLIN;
    if ((watched[0].revents | watched[1].revents) & (POLLHUP | POLLERR | POLLNVAL))
        term->hung_up = true;
    flush(term, clock_now());
}

/* Receipts from a multiplexer say nothing of the link beyond it, if there is one. */
static void pace_for_multiplexer(Term *term)
{
    enum { REMOTE_KBIT = 1000, LOCAL_KBIT = 12000 };
    const bool remote =
        getenv("SSH_CONNECTION") != NULL || term->capabilities.multiplexer == MULTIPLEXER_MOSH;

    pacer_set_behind_multiplexer(&term->pacer, remote ? REMOTE_KBIT : LOCAL_KBIT);
}

/* Answers come in order, so a receipt that was due before the last fence went has been lost. */
static void handle_fence_answer(Term *term, bool ends_probe)
{
    const bool is_last_fence = tty_fence_answered();

    if (is_last_fence && !ends_probe && pacer_oldest_due(&term->pacer) < term->fence_sent_at)
        pacer_drop_outstanding(&term->pacer);
}

static void handle_answer(Term *term, Answer answer)
{
    const Micros now = term->decoder.last_byte_at;
    const bool ends_probe = answer.kind == ANSWER_ATTRIBUTES && !term->capabilities.has_answered;

    if (answer.kind == ANSWER_STATUS)
        pacer_record_receipt(&term->pacer, now);
    if (answer.kind == ANSWER_ATTRIBUTES)
        handle_fence_answer(term, ends_probe);
    if (capabilities_learn(&term->capabilities, answer))
        term->changes.capabilities_changed = true;
    if (answer.kind == ANSWER_IDENTITY && term->capabilities.multiplexer != MULTIPLEXER_NONE)
        pace_for_multiplexer(term);

    /* The probe's own bytes lengthened its round trip. */
    if (ends_probe)
        send_ping(term, now);
}

static void handle_event(void *context, const Event *event)
{
    Term *term = context;
    const bool is_key = event->kind == EVENT_KEY;

    if (event->kind == EVENT_ANSWER)
        handle_answer(term, event->answer);
    else if (is_key && key_is_control_chord(&event->key, 'c'))
        term->changes.quit = true;
    else if (is_key && key_is_control_chord(&event->key, 'z'))
        term->wants_suspend = true;
    else if (is_key && key_is_control_chord(&event->key, 'l'))
        refresh_window(term);
    else
        term->sink.receive(term->sink.context, event);
}

static void handle_signal(Term *term, int number)
{
    switch (number) {
    case SIGWINCH:
        refresh_window(term);
        break;
    case SIGNAL_HAND_OVER:
        term->changes.hand_over_asked = true;
        break;
    case SIGTSTP:
        term->wants_suspend = true;
        break;
    case SIGCONT: /* after SIGSTOP, which gave no chance to tidy up; a shell may have taken over */
        tty_enter_raw_mode();
        refresh_window(term);
        term->changes.resumed = true;
        break;
    default:
        term->ended_by = number;
        term->changes.quit = true;
    }
}

static void suspend(Term *term)
{
    output_queue_clear(&term->output);
    tty_restore();
    signals_suspend();
    enter_game_screen(term);
    pacer_drop_outstanding(&term->pacer);
    decoder_reset(&term->decoder);
    term->wants_suspend = false;
    term->changes.resumed = true;
}

static void read_input(Term *term, Micros now)
{
    enum { READ_BYTES = 4096 };
    const EventSink sink = {.receive = handle_event, .context = term};
    uint8_t bytes[READ_BYTES];

    if (!term->input_ready) {
        decoder_expire(&term->decoder, now, sink);
        return;
    }

    const ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    term->input_ready = false;
    if (count > 0)
        decoder_feed(&term->decoder, bytes, (size_t)count, now, sink);
    else if (count == 0 || (errno != EINTR && errno != EAGAIN))
        term->hung_up = true;
}

TermChanges term_read(Term *term, Micros now, EventSink sink)
{
    term->sink = sink;
    read_input(term, now);
    for (int number = signals_next(); number != 0; number = signals_next())
        handle_signal(term, number);
    term->changes.quit |= term->hung_up;

    if (term->wants_suspend && !term->changes.quit && !term->options.never_suspends)
        suspend(term);
    else if (pacer_should_ping(&term->pacer))
        send_ping(term, now);
    else if (now >= fence_deadline(term))
        send_fence(term, now);

    const TermChanges changes = term->changes;
    term->changes = (TermChanges){0};
    return changes;
}

Micros term_next_frame(const Term *term, Micros now)
{
    const size_t waiting = term->output.size - term->output.written;

    if (term_is_probing(term, now) || waiting > (size_t)term->uncounted_bytes)
        return NEVER;
    return pacer_next_frame(&term->pacer, now);
}

int term_send_frame(Term *term, const Grid *grid, bool coloured)
{
    OutputQueue *output = &term->output;
    const Capabilities *capabilities = &term->capabilities;
    const bool use_rep = capabilities->has_rep && capabilities->multiplexer == MULTIPLEXER_NONE;
    const size_t start = output->size;

    if (capabilities->synchronized)
        output_queue_add(output, FRAME_BEGIN);

    const size_t body = output->size;
    if (!curses_screen_draw(term->screen, grid, coloured, output)) {
        output->size = start;
        return 0;
    }
    output->size =
        body + output_compress(output->bytes + body, output->size - body, grid->cols, use_rep);
    if (capabilities->synchronized)
        output_queue_add(output, FRAME_END);
    output_queue_add(output, RECEIPT_QUERY);

    const int bytes = (int)(output->size - start) + term->uncounted_bytes;
    const Micros now = clock_now();
    term->uncounted_bytes = 0;
    pacer_record_sent(&term->pacer, bytes, now);
    flush(term, now);
    return bytes;
}

void term_set_palette(Term *term, const Rgb colours[PALETTE_SIZE])
{
    if (term->has_palette && memcmp(term->palette, colours, sizeof term->palette) == 0)
        return;
    memcpy(term->palette, colours, sizeof term->palette);
    term->has_palette = true;
    update_restore_sequence(term);
    add_palette(term);
}

void term_set_mouse(Term *term, bool on)
{
    if (on != term->mouse)
        modes_add_mouse(&term->output, on);
    term->mouse = on;
}

void term_ring_bell(Term *term)
{
    output_queue_add(&term->output, "\a");
}
