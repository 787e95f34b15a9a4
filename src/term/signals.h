/* Signals, as something that poll() can wait for. A crash restores the terminal at once. */
#ifndef DIMHALL_TERM_SIGNALS_H
#define DIMHALL_TERM_SIGNALS_H

#include "base/error.h"

#include <signal.h>

/* Sent by another dimhall process that wants to continue the run that this one is playing. */
#define SIGNAL_HAND_OVER SIGUSR1

/*
 * Installs the handlers. Returns a descriptor that is readable while a signal waits, or -1 with an
 * error.
 */
int signals_catch(Error *error);

/*
 * The next signal that has come, or 0. It is one of SIGHUP, SIGINT, SIGTERM, SIGTSTP, SIGCONT,
 * SIGWINCH and SIGNAL_HAND_OVER.
 */
int signals_next(void);

/* Stops the process group as Ctrl-Z does, and returns when it is continued in the foreground. */
void signals_suspend(void);

/* Ends the process by this signal, so that the parent learns the cause. */
void signals_raise_default(int number);

#endif
