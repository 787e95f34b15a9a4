#include "term/term.h"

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

static const Micros probe_patience = MILLISECONDS(350);

/* After this long without a receipt, a fence shows whether it was lost or is only late. */
static const Micros fence_patience = 2 * SECOND;

static void measure_window(Term *term)
{
    const int max_cols = term->options.max_cols > 0 ? term->options.max_cols : TERM_MAX_COLS;
    const int max_rows = term->options.max_rows > 0 ? term->options.max_rows : TERM_MAX_ROWS;

    tty_size(&term->cols, &term->rows);
    if (term->rows > max_rows)
        modes_add_last_row(&term->output, max_rows);
    term->cols = int_clamp(term->cols, 1, max_cols);
    term->rows = int_clamp(term->rows, 1, max_rows);
    term->news.repaint = true;
    curses_screen_invalidate();
}

static void prepare_farewell(const Term *term)
{
    OutputQueue farewell = {0};

    modes_add_off(&farewell);
    if (term->has_palette)
        modes_add_palette_reset(&farewell);
    curses_screen_add_leave(&farewell);
    *output_queue_extend(&farewell, 1) = '\0';
    tty_set_farewell(farewell.bytes);
    output_queue_free(&farewell);
}

static void flush(Term *term, Micros now)
{
    if (!output_queue_flush(&term->output, now))
        term->hung_up = true;
}

static void send_ping(Term *term, Micros now)
{
    output_queue_add(&term->output, RECEIPT_QUERY);
    pacer_sent(&term->pacer, 0, now);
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
    term->unbilled_bytes += (int)(term->output.size - before);
}

static void enter(Term *term)
{
    tty_take();
    curses_screen_add_enter(&term->output);
    modes_add_on(&term->output);
    if (term->mouse)
        modes_add_mouse(&term->output, true);
    if (term->has_palette)
        add_palette(term);
    measure_window(term);
}

void term_ask_width(Term *term)
{
    if (!term->capabilities.utf8 || term->asked_width)
        return;
    output_queue_add(&term->output, capabilities_width_question);
    term->asked_width = term->capabilities.awaits_width = true;
    curses_screen_invalidate();
}

/* All the questions go at once, so together they cost one round trip. */
static void probe(Term *term, TermOptions options, Micros now)
{
    output_queue_add(&term->output, capabilities_common_questions);
    if (options.ask_about_width)
        term_ask_width(term);
    if (options.ask_about_palette && term->capabilities.may_recolour)
        output_queue_add(&term->output, capabilities_palette_question);
    output_queue_add(&term->output, RECEIPT_QUERY);
    pacer_sent(&term->pacer, 0, now);
    send_fence(term, now);
    term->woke_at = now;
    term->probe_deadline = now + probe_patience;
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
    enum { A_SEXTANT = 0x1FB00 };
    const char *name = getenv("TERM");

    if (!term_is_available(error))
        return false;

    /* Before ncurses starts, or it would catch some of them itself. */
    *term = (Term){.options = options, .signal_fd = signals_catch(error)};
    if (term->signal_fd < 0)
        return false;
    term->capabilities.utf8 = charset_select(options.insist_on_utf8);
    term->capabilities.sextants = capabilities_name_has_sextants(name) && wcwidth(A_SEXTANT) == 1;
    term->screen = curses_screen_open(name, options.min_colours, &term->capabilities, error);
    if (term->screen == NULL)
        return false;

    term->output.max_rate = options.max_kbit * BYTES_PER_KILOBIT;
    prepare_farewell(term);
    enter(term);
    pacer_init(&term->pacer, options.max_kbit, options.fps, clock_now());
    probe(term, options, clock_now());
    return true;
}

void term_close(Term *term)
{
    tty_give_back();
    curses_screen_close(term->screen);
    output_queue_free(&term->output);
    if (term->ended_by != 0)
        signals_die_of(term->ended_by);
}

bool term_is_probing(const Term *term, Micros now)
{
    return !term->capabilities.answers && now < term->probe_deadline;
}

static Micros fence_deadline(const Term *term)
{
    const Micros due = pacer_oldest_due(&term->pacer);

    if (due == NEVER || !output_queue_is_empty(&term->output))
        return NEVER;
    return micros_max(due, term->fence_sent_at) + fence_patience;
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

    /* On a crowded machine, both the work before the wait and the waking from it take long. */
    const Micros worked = now - term->woke_at;
    term->woke_at = clock_now();
    pacer_excuse(&term->pacer, worked + micros_max(term->woke_at - micros_max(deadline, now), 0));
    term->input_ready = watched[0].revents & POLLIN;
    if ((watched[0].revents | watched[1].revents) & (POLLHUP | POLLERR | POLLNVAL))
        term->hung_up = true;
    flush(term, clock_now());
}

/* Receipts from a multiplexer say nothing of the link beyond it, if there is one. */
static void pace_for_relay(Term *term)
{
    enum { REMOTE_KBIT = 1000, LOCAL_KBIT = 12000 };
    const bool remote =
        getenv("SSH_CONNECTION") != NULL || term->capabilities.multiplexer == MULTIPLEXER_MOSH;

    pacer_set_relayed(&term->pacer, remote ? REMOTE_KBIT : LOCAL_KBIT);
}

static void take_answer(Term *term, Answer answer)
{
    const Micros now = term->decoder.last_byte_at;
    const bool ends_probe = answer.kind == ANSWER_ATTRIBUTES && !term->capabilities.answers;

    if (answer.kind == ANSWER_STATUS)
        pacer_receipt(&term->pacer, now);
    if (answer.kind == ANSWER_ATTRIBUTES && tty_fence_answered() && !ends_probe &&
        pacer_oldest_due(&term->pacer) < term->fence_sent_at)
        pacer_forget(&term->pacer);
    term->news.learned |= capabilities_learn(&term->capabilities, answer);
    if (answer.kind == ANSWER_IDENTITY && term->capabilities.multiplexer != MULTIPLEXER_NONE)
        pace_for_relay(term);

    /* The probe's own bytes lengthened its round trip. */
    if (ends_probe)
        send_ping(term, now);
}

static void take_event(void *context, const Event *event)
{
    Term *term = context;
    const bool is_key = event->kind == EVENT_KEY;

    if (event->kind == EVENT_ANSWER)
        take_answer(term, event->answer);
    else if (is_key && keys_is_chord(&event->key, 'c'))
        term->news.quit = true;
    else if (is_key && keys_is_chord(&event->key, 'z'))
        term->wants_suspend = true;
    else if (is_key && keys_is_chord(&event->key, 'l'))
        measure_window(term);
    else
        term->sink.receive(term->sink.context, event);
}

static void take_signal(Term *term, int number)
{
    switch (number) {
    case SIGWINCH:
        measure_window(term);
        break;
    case SIGNAL_HAND_OVER:
        term->news.hand_over_asked = true;
        break;
    case SIGTSTP:
        term->wants_suspend = true;
        break;
    case SIGCONT: /* after SIGSTOP, which gave no chance to tidy up; a shell may have taken over */
        tty_take();
        measure_window(term);
        term->news.resumed = true;
        break;
    default:
        term->ended_by = number;
        term->news.quit = true;
    }
}

static void suspend(Term *term)
{
    output_queue_clear(&term->output);
    tty_give_back();
    signals_stop();
    enter(term);
    pacer_forget(&term->pacer);
    term->decoder = (Decoder){.escape_is_safe = term->decoder.escape_is_safe};
    term->wants_suspend = false;
    term->news.resumed = true;
}

static void read_input(Term *term, Micros now)
{
    enum { CHUNK = 4096 };
    const EventSink sink = {take_event, term};
    uint8_t bytes[CHUNK];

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
        take_signal(term, number);
    term->news.quit |= term->hung_up;

    if (term->wants_suspend && !term->news.quit && !term->options.never_suspends)
        suspend(term);
    else if (pacer_should_ping(&term->pacer))
        send_ping(term, now);
    else if (now >= fence_deadline(term))
        send_fence(term, now);

    const TermChanges news = term->news;
    term->news = (TermChanges){0};
    return news;
}

Micros term_next_frame(const Term *term, Micros now)
{
    const size_t waiting = term->output.size - term->output.written;

    if (term_is_probing(term, now) || waiting > (size_t)term->unbilled_bytes)
        return NEVER;
    return pacer_next_frame(&term->pacer, now);
}

int term_show(Term *term, const Grid *grid, bool coloured)
{
    OutputQueue *output = &term->output;
    const size_t start = output->size;

    output_queue_add(output, term->capabilities.synchronized ? FRAME_BEGIN : "");
    const size_t drawing = output->size;
    if (!curses_screen_draw(term->screen, grid, coloured, output)) {
        output->size = start;
        return 0;
    }
    output->size =
        drawing + output_compress(output->bytes + drawing, output->size - drawing, grid->cols,
                                  term->capabilities.repeats &&
                                      term->capabilities.multiplexer == MULTIPLEXER_NONE);
    output_queue_add(output,
                     term->capabilities.synchronized ? FRAME_END RECEIPT_QUERY : RECEIPT_QUERY);

    const int bytes = (int)(output->size - start) + term->unbilled_bytes;
    const Micros now = clock_now();
    term->unbilled_bytes = 0;
    pacer_sent(&term->pacer, bytes, now);
    flush(term, now);
    return bytes;
}

void term_set_palette(Term *term, const Rgb colours[PALETTE_SIZE])
{
    if (term->has_palette && memcmp(term->palette, colours, sizeof term->palette) == 0)
        return;
    memcpy(term->palette, colours, sizeof term->palette);
    term->has_palette = true;
    prepare_farewell(term);
    add_palette(term);
}

void term_set_mouse(Term *term, bool on)
{
    if (on != term->mouse)
        modes_add_mouse(&term->output, on);
    term->mouse = on;
}

void term_ring(Term *term)
{
    output_queue_add(&term->output, "\a");
}
