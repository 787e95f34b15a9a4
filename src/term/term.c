#include "term/term.h"

#include "base/fatal.h"
#include "term/clock.h"
#include "term/input/key_encodings.h"
#include "term/probe/charset.h"
#include "term/signals.h"
#include "term/tty.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Terminfo does not describe the modes that are switched by these sequences. */
#define FRAME_BEGIN "\033[?2026h" /* what comes before FRAME_END is shown all at once */
#define FRAME_END "\033[?2026l"
#define KEY_PROTOCOLS_ON "\033[>31u\033[?9001h" /* all of kitty's flags, and win32-input-mode */
#define KEY_PROTOCOLS_OFF "\033[<u\033[?9001l"
#define FOCUS_AND_PASTE_ON "\033[?1004h\033[?2004h"
#define FOCUS_AND_PASTE_OFF "\033[?1004l\033[?2004l"
#define MOUSE_OFF "\033[?1006l\033[?1003l\033[?1002l\033[?1000l"
#define RESET_SCROLLING "\033[r"

static void change_mouse_mode(Term *term, MouseMode from, MouseMode to)
{
    /* Mode 1006 gives positions as decimal numbers. */
    static const struct {
        const char *enter, *leave;
    } sequences[] = {
        [MOUSE_MODE_OFF] = {.enter = "\033[?1006l", .leave = "\033[?1006h"},
        [MOUSE_MODE_CLICKS] = {.enter = "\033[?1000h", .leave = "\033[?1000l"},
        [MOUSE_MODE_DRAGS] = {.enter = "\033[?1002h", .leave = "\033[?1002l"},
        [MOUSE_MODE_MOTION] = {.enter = "\033[?1003h", .leave = "\033[?1003l"},
    };

    if (from == to)
        return;
    output_queue_add(&term->output, sequences[from].leave);
    output_queue_add(&term->output, sequences[to].enter);
    term->mouse_mode = to;
}

/* Reads the window's size, and has the next frame repaint everything. */
static void refresh_window(Term *term)
{
    const int max_cols = term->options.max_cols > 0 ? term->options.max_cols : TERM_MAX_COLS;
    const int max_rows = term->options.max_rows > 0 ? term->options.max_rows : TERM_MAX_ROWS;

    tty_size(&term->cols, &term->rows);

    /* In a window that is taller than ncurses is told, scrolling must keep to the rows in use. */
    if (term->rows > max_rows)
        output_queue_add_sequence(&term->output, MULTIPLEXER_NONE, "\033[1;%dr", max_rows);
    term->capabilities.fills_width = term->cols <= max_cols;
    term->cols = int_clamp(term->cols, 1, max_cols);
    term->rows = int_clamp(term->rows, 1, max_rows);
    term->changes.repaint = true;
    term_invalidate(term);
    probe_note_window(&term->probe, term->cols, term->rows, clock_now());
}

/* A signal handler can only send bytes that are ready, so they are kept up to date. */
static void update_restore_sequence(Term *term)
{
    OutputQueue sequence = {0};

    /* The game may end in the middle of a frame. */
    output_queue_add(&sequence,
                     FRAME_END KEY_PROTOCOLS_OFF FOCUS_AND_PASTE_OFF RESET_SCROLLING MOUSE_OFF);
    palette_loader_add_restore(&term->palette, &sequence);
    curses_screen_add_leave(&sequence);
    *output_queue_extend(&sequence, 1) = '\0';
    tty_set_restore_sequence(sequence.bytes);
    output_queue_free(&sequence);
    term->palette.restore_has_changed = false;
}

/* A multiplexer would answer a fence itself, ahead of receipts that are still beyond it. */
static void update_outer_fence(const Link *link)
{
    static const char past_tmux[] = "\033[r\033Ptmux;\033" TTY_FENCE "\033\\";
    static const char past_screen[] = "\033P" TTY_FENCE "\033\\";

    tty_set_outer_fence(link->method == RECEIPTS_TMUX_PASSTHROUGH ? past_tmux : past_screen,
                        link_count_typing_terminals(link, clock_now()));
}

/* Call it before writing anything that may need undoing. */
static void prepare_restore(Term *term)
{
    if (term->palette.restore_has_changed)
        update_restore_sequence(term);
    update_outer_fence(&term->link);
}

static void flush(Term *term, Micros now)
{
    prepare_restore(term);
    if (!output_queue_flush(&term->output, now))
        term->hung_up = true;
}

/* A terminal keeps key modes for each screen, so call this after switching to the alternate one. */
static void enable_modes(Term *term)
{
    /* ncurses confines scrolling to the 24 rows that it starts with. */
    output_queue_add(&term->output, RESET_SCROLLING);
    if (!term->capabilities.garbles_keys)
        output_queue_add(&term->output, KEY_PROTOCOLS_ON);
    output_queue_add(&term->output, FOCUS_AND_PASTE_ON);
    change_mouse_mode(term, MOUSE_MODE_OFF, term->mouse_mode);
    refresh_window(term);
}

bool term_ask_width(Term *term)
{
    return probe_ask_width(&term->probe);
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
    if (!term_is_available(error))
        return false;

    const char *entry = curses_screen_choose_entry(getenv("TERM"), options.min_colours, error);
    if (entry == NULL)
        return false;

    /* Before ncurses starts, or it would install signal handlers of its own. */
    *term = (Term){.options = options, .signal_fd = signals_catch(error)};
    if (term->signal_fd < 0)
        return false;
    term->capabilities.utf8 = charset_select(options.insist_on_utf8);
    term->output.max_rate = options.max_kbit * BYTES_PER_KILOBIT;
    term->probe = (Probe){.capabilities = &term->capabilities,
                          .output = &term->output,
                          .link = &term->link,
                          .palette = &term->palette};

    /* The first call saves the settings, and the second undoes what ncurses does to them. */
    tty_enter_raw_mode();
    fatal_set_cleanup(tty_restore);
    term->curses = curses_screen_open(entry, stdout, &term->capabilities);
    tty_enter_raw_mode();
    update_restore_sequence(term);

    term->woke_at = clock_now();
    link_init(&term->link, options.max_kbit, options.fps, term->woke_at);
    enable_modes(term);
    probe_start(&term->probe, options.ask_about_width, options.ask_about_palette, term->woke_at);
    output_queue_add(&term->output, TTY_FENCE);
    tty_fence_sent();
    flush(term, term->woke_at);
    return true;
}

void term_close(Term *term)
{
    tty_restore();
    fatal_set_cleanup(NULL);
    probe_leave(&term->probe);
    curses_screen_close(term->curses);
    direct_screen_free(&term->direct);
    output_queue_free(&term->output);
    if (term->ended_by != 0)
        signals_raise_default(term->ended_by);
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
    deadline = micros_min(deadline, link_deadline(&term->link, now));
    if (mouse_throttle_is_resting(&term->mouse_throttle, term->woke_at))
        deadline = micros_min(deadline, term->mouse_throttle.rests_until);
    if (write_at > now)
        deadline = micros_min(deadline, write_at);
    if (probe_is_waiting(&term->probe, now))
        deadline = micros_min(deadline, term->probe.deadline);

    poll(watched, COUNT_OF(watched), term->hung_up ? 0 : clock_timeout_until(deadline));

    /* On a busy machine, both the work before the wait and the waking from it take long. */
    const Micros worked = now - term->woke_at;
    term->woke_at = clock_now();

    const Micros overslept = micros_max(term->woke_at - micros_max(deadline, now), 0);
    pacer_set_read_delay(&term->link.pacer, worked + overslept);
    pacer_note_oversleeping(&term->link.pacer, overslept, term->woke_at);
    term->input_ready = watched[0].revents & POLLIN;
    if ((watched[0].revents | watched[1].revents) & (POLLHUP | POLLERR | POLLNVAL))
        term->hung_up = true;
    flush(term, clock_now());
}

static void handle_answer(Term *term, const Answer *answer)
{
    const bool was_known_to_garble = term->capabilities.garbles_keys;

    if (answer->kind == ANSWER_ATTRIBUTES)
        tty_fence_answered();
    probe_take_answer(&term->probe, answer, term->decoder.last_byte_at);
    if (!term->capabilities.garbles_keys)
        return;
    if (!was_known_to_garble)
        output_queue_add(&term->output, KEY_PROTOCOLS_OFF);
    term->capabilities.keys = KEYS_PLAIN;
    term->decoder.kitty_encodes_escape = false;
}

/* A pointer can hover over a pane that is not the active one, where a receipt must not be typed. */
static void note_mouse(Term *term, const MouseEvent *mouse)
{
    const Micros now = term->decoder.last_byte_at;

    if (mouse->phase == MOUSE_MOVED || mouse->phase == MOUSE_DRAGGED)
        mouse_throttle_count(&term->mouse_throttle, term_link_rate(term, now), now);
    if (mouse->phase != MOUSE_MOVED)
        probe_note_input(&term->probe, now);
}

static void handle_event(void *context, const Event *event)
{
    Term *term = context;
    const bool is_key = event->kind == EVENT_KEY;

    if (is_key)
        probe_note_input(&term->probe, term->decoder.last_byte_at);
    if (event->kind == EVENT_MOUSE)
        note_mouse(term, &event->mouse);
    if (event->kind == EVENT_ANSWER)
        handle_answer(term, &event->answer);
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
        pacer_drop_outstanding(&term->link.pacer);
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
    palette_loader_note_restored(&term->palette);
    probe_leave(&term->probe);
    signals_suspend();

    tty_enter_raw_mode();
    probe_resume(&term->probe);
    curses_screen_add_enter(&term->output);
    enable_modes(term);
    pacer_drop_outstanding(&term->link.pacer);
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
    term->decoder.expects_cut_reports =
        receipts_are_keystrokes(term->link.method) && pacer_in_flight(&term->link.pacer) > 0;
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
    else
        term->changes.fell_silent = link_update(&term->link, &term->output, clock_now());
    flush(term, clock_now());

    const TermChanges changes = term->changes;
    term->changes = (TermChanges){0};
    return changes;
}

Micros term_next_frame(const Term *term, Micros now)
{
    if (probe_is_waiting(&term->probe, now) || !output_queue_is_empty(&term->output))
        return NEVER;
    return link_next_frame(&term->link, now);
}

void term_invalidate(Term *term)
{
    direct_screen_invalidate(&term->direct);
    curses_screen_invalidate(term->curses);
}

/* False if the terminal already shows the grid. */
static bool draw_cells(Term *term, const TermFrame *frame)
{
    if (frame->encoding.is_direct)
        return direct_screen_draw(&term->direct, frame->grid, frame->palette, frame->encoding,
                                  frame->written, &term->output);
    return curses_screen_draw(term->curses, frame->grid, frame->palette, frame->encoding);
}

/* ncurses writes to the terminal itself, so all that is queued must go first. */
static void refresh_with_curses(Term *term)
{
    prepare_restore(term);
    curses_screen_add_home(&term->output);
    if (output_queue_drain(&term->output))
        curses_screen_refresh();
    else
        term->hung_up = true;
}

int term_send_frame(Term *term, const TermFrame *frame)
{
    OutputQueue *output = &term->output;

    probe_prepare_frame(&term->probe, frame->palette->mode == COLOURS_CUSTOM, clock_now());

    /* Each back end assumes that the screen and the current colours are as it left them. */
    if (frame->encoding.is_direct != term->was_direct) {
        output_queue_add(output, "\033[m");
        term_invalidate(term);
        term->was_direct = frame->encoding.is_direct;
    }

    const size_t start = output->size;
    if (term->capabilities.synchronized)
        output_queue_add(output, FRAME_BEGIN);

    const size_t body = output->size;
    palette_loader_add_for_frame(&term->palette, frame->grid, frame->palette, output);
    if (!draw_cells(term, frame) && output->size == body) {
        output->size = start;
        return 0;
    }

    int bytes = (int)(output->size - start);
    if (!frame->encoding.is_direct) {
        refresh_with_curses(term);
        bytes += int_max(frame->predicted_bytes, 1);
    }
    if (term->capabilities.synchronized) {
        output_queue_add(output, FRAME_END);
        bytes += (int)strlen(FRAME_END);
    }

    const Micros now = clock_now();
    link_end_frame(&term->link, output, bytes, now);
    flush(term, now);
    return bytes;
}

void term_set_mouse(Term *term, MouseMode mode, Micros now)
{
    if (mode != MOUSE_MODE_OFF && mouse_throttle_is_resting(&term->mouse_throttle, now))
        mode = MOUSE_MODE_CLICKS;
    change_mouse_mode(term, term->mouse_mode, mode);
}

int term_link_rate(const Term *term, Micros now)
{
    return pacer_budget(&term->link.pacer, 1, now);
}

void term_ring_bell(Term *term)
{
    output_queue_add(&term->output, "\a");
}
