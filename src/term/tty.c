#include "term/tty.h"

#include "term/clock.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

static struct {
    struct termios settings; /* as they were before raw mode */
    char restore_sequence[TTY_RESTORE_CAPACITY];
    const char *volatile outer_fence;
    volatile sig_atomic_t outer_answers;
    volatile sig_atomic_t is_raw;
    volatile sig_atomic_t fences_outstanding;
    volatile sig_atomic_t has_answered;
} tty;

void tty_enter_raw_mode(void)
{
    /* In the background this stops us until `fg`, so the settings read are not the shell's own. */
    tcdrain(STDIN_FILENO);
    if (!tty.is_raw)
        tcgetattr(STDIN_FILENO, &tty.settings);

    struct termios raw = tty.settings;
    raw.c_iflag &= ~(tcflag_t)(BRKINT | ICRNL | IGNCR | INLCR | ISTRIP | IXON | PARMRK);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    raw.c_lflag &= ~(tcflag_t)(ECHO | ECHONL | ICANON | IEXTEN | ISIG);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tty.is_raw = true;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
}

void tty_set_restore_sequence(const char *bytes)
{
    sigset_t all;
    sigset_t before;

    assert(strlen(bytes) < sizeof tty.restore_sequence);

    /* A handler must never see half of the sequence. */
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    snprintf(tty.restore_sequence, sizeof tty.restore_sequence, "%s", bytes);
    sigprocmask(SIG_SETMASK, &before, NULL);
}

void tty_set_outer_fence(const char *bytes, int answers)
{
    tty.outer_fence = bytes;
    tty.outer_answers = answers;
}

void tty_fence_sent(void)
{
    tty.fences_outstanding++;
}

void tty_fence_answered(void)
{
    tty.has_answered = true;
    if (tty.fences_outstanding > 0)
        tty.fences_outstanding--;
}

ssize_t tty_write(const char *bytes, size_t size)
{
    /* The shell shares this flag with us, so it is set for no longer than the write. */
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);

    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    const ssize_t count = write(STDOUT_FILENO, bytes, size);
    const bool busy = count < 0 && (errno == EAGAIN || errno == EINTR);
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    return busy ? 0 : count;
}

static bool wait_for(int fd, short event, Micros deadline)
{
    struct pollfd watched = {.fd = fd, .events = event};
    int ready = 0;

    do {
        ready = poll(&watched, 1, clock_timeout_until(deadline));
    } while (ready < 0 && errno == EINTR);
    return ready > 0 && watched.revents == event && clock_now() < deadline;
}

static bool write_by(const char *bytes, size_t size, Micros deadline)
{
    while (size > 0 && wait_for(STDOUT_FILENO, POLLOUT, deadline)) {
        const ssize_t count = tty_write(bytes, size);

        if (count < 0)
            return false;
        bytes += count;
        size -= (size_t)count;
    }
    return size == 0;
}

bool tty_write_all(const char *bytes, size_t size)
{
    return write_by(bytes, size, NEVER);
}

static bool write_text(const char *text, Micros deadline)
{
    return write_by(text, strlen(text), deadline);
}

/* Reads one byte, so that what is typed after the last answer is left for the shell. */
static bool read_byte(char *byte, Micros started)
{
    /* tmux 3.6 holds an answer for over three seconds behind a query that its terminal ignored. */
    static const Micros timeout = 4 * SECOND;
    static const Micros timeout_if_never_answered = MILLISECONDS(700);
    const Micros deadline = started + (tty.has_answered ? timeout : timeout_if_never_answered);

    if (!wait_for(STDIN_FILENO, POLLIN, deadline))
        return false;
    return read(STDIN_FILENO, byte, 1) == 1;
}

static void discard_until_caught_up(Micros started)
{
    bool in_answer = false; /* "?", digits and semicolons so far */
    char byte = 0;

    while (tty.fences_outstanding > 0) {
        if (!read_byte(&byte, started))
            break;
        if (in_answer && byte == 'c')
            tty_fence_answered();
        in_answer = byte == '?' || (in_answer && byte >= '0' && byte <= ';');
    }
    tty.fences_outstanding = 0;
}

void tty_restore(void)
{
    static const Micros write_timeout = 2 * SECOND;

    if (!tty.is_raw)
        return;
    const Micros deadline = clock_now() + write_timeout;

    /* It goes first, since tmux passes nothing through once it has the main screen to redraw. */
    if (tty.outer_answers > 0 && write_text(tty.outer_fence, deadline))
        tty.fences_outstanding += tty.outer_answers;
    tty_fence_sent();
    if (write_text(tty.restore_sequence, deadline) && write_text(TTY_FENCE, deadline))
        discard_until_caught_up(clock_now());
    tcsetattr(STDIN_FILENO, TCSANOW, &tty.settings);
    tty.is_raw = false;
}

void tty_size(int *cols, int *rows)
{
    enum { DEFAULT_COLS = 80, DEFAULT_ROWS = 24 };
    struct winsize size = {0};

    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);

    const bool known = size.ws_col > 0 || size.ws_row > 0;
    *cols = known ? size.ws_col : DEFAULT_COLS;
    *rows = known ? size.ws_row : DEFAULT_ROWS;
}
