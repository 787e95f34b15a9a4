#include "term/signals.h"

#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum { READ_END, WRITE_END };

/* The handler writes each signal's number here as one byte. */
static int signal_pipe[2] = {-1, -1};

static void set_handler(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART | SA_ONSTACK};

    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

/* For the signals that wait in the pipe, apart from SIGNAL_HAND_OVER, which must never kill. */
static void set_queued_handlers(void (*handler)(int))
{
    static const int queued[] = {SIGHUP, SIGINT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH};

    for (int i = 0; i < COUNT_OF(queued); i++)
        set_handler(queued[i], handler);
}

static void queue_signal(int number)
{
    const int saved_errno = errno;
    const unsigned char byte = (unsigned char)number;
    const ssize_t ignored = write(signal_pipe[WRITE_END], &byte, 1);

    (void)ignored; /* a full pipe already wakes the loop */
    errno = saved_errno;
}

void signals_raise_default(int number)
{
    set_handler(number, SIG_DFL);
    raise(number);
}

static void restore_and_die(int number)
{
    tty_restore();
    signals_raise_default(number);
}

int signals_catch(Error *error)
{
    enum { STACK_SIZE = 1 << 16 };

    static const int fatal[] = {SIGQUIT, SIGABRT, SIGBUS,  SIGFPE,  SIGILL, SIGSEGV,
                                SIGTRAP, SIGSYS,  SIGALRM, SIGUSR2, SIGXCPU};
    static char spare_stack[STACK_SIZE]; /* for when the crash is an overflow of the usual one */

    if (pipe(signal_pipe) != 0) {
        error_set(error, "cannot make a pipe: %s", strerror(errno));
        return -1;
    }
    for (int i = 0; i < COUNT_OF(signal_pipe); i++) {
        fcntl(signal_pipe[i], F_SETFL, O_NONBLOCK);
        fcntl(signal_pipe[i], F_SETFD, FD_CLOEXEC);
    }
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    set_queued_handlers(queue_signal);
    set_handler(SIGNAL_HAND_OVER, queue_signal);
    for (int i = 0; i < COUNT_OF(fatal); i++)
        set_handler(fatal[i], restore_and_die);

    /* A sound player that has exited, or a file past its quota, only makes write() fail. */
    set_handler(SIGPIPE, SIG_IGN);
    set_handler(SIGXFSZ, SIG_IGN);
    return signal_pipe[READ_END];
}

int signals_next(void)
{
    unsigned char byte = 0;

    return read(signal_pipe[READ_END], &byte, 1) == 1 ? byte : 0;
}

void signals_suspend(void)
{
    /* With the terminal restored there is nothing to tidy, so `kill %1` may simply kill. */
    set_queued_handlers(SIG_DFL);
    kill(0, SIGTSTP);

    /* After `bg`, this stops us again until `fg`. */
    tcdrain(STDIN_FILENO);
    set_queued_handlers(queue_signal);
}
