#include "term/signals.h"

#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

enum { READ_END, WRITE_END };

static int waiting[2] = {-1, -1};

static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART | SA_ONSTACK};

    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void handle_noted(void (*handler)(int))
{
    static const int noted[] = {SIGHUP, SIGINT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH};

    for (int i = 0; i < COUNT_OF(noted); i++)
        handle(noted[i], handler);
}

static void note_signal(int number)
{
    const int saved = errno;
    const unsigned char byte = (unsigned char)number;
    const ssize_t ignored = write(waiting[WRITE_END], &byte, 1);

    (void)ignored; /* a full pipe already wakes the loop */
    errno = saved;
}

void signals_die_of(int number)
{
    handle(number, SIG_DFL);
    raise(number);
}

static void give_back_and_die(int number)
{
    tty_give_back();
    signals_die_of(number);
}

int signals_catch(Error *error)
{
    enum { STACK_SIZE = 1 << 16 };

    static const int fatal[] = {SIGQUIT, SIGABRT, SIGBUS,  SIGFPE,  SIGILL, SIGSEGV,
                                SIGTRAP, SIGSYS,  SIGALRM, SIGUSR2, SIGXCPU};
    static char spare_stack[STACK_SIZE]; /* for when the crash is an overflow of the usual one */

    if (pipe(waiting) != 0) {
        error_set(error, "cannot make a pipe: %s", strerror(errno));
        return -1;
    }
    for (int i = 0; i < COUNT_OF(waiting); i++) {
        fcntl(waiting[i], F_SETFL, O_NONBLOCK);
        fcntl(waiting[i], F_SETFD, FD_CLOEXEC);
    }
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    handle_noted(note_signal);
    handle(SIGNAL_HAND_OVER, note_signal);
    for (int i = 0; i < COUNT_OF(fatal); i++)
        handle(fatal[i], give_back_and_die);

    /* A sound player that has gone, or a file past its quota, is an error from write and no more.
     */
    handle(SIGPIPE, SIG_IGN);
    handle(SIGXFSZ, SIG_IGN);
    return waiting[READ_END];
}

int signals_next(void)
{
    unsigned char byte = 0;

    return read(waiting[READ_END], &byte, 1) == 1 ? byte : 0;
}

void signals_stop(void)
{
    /* With the terminal given back there is nothing to tidy, so `kill %1` may simply kill. */
    handle_noted(SIG_DFL);
    kill(0, SIGTSTP);

    /* After `bg`, this stops us again until `fg`. */
    tcdrain(STDIN_FILENO);
    handle_noted(note_signal);
}
