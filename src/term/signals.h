/* Signals, as something that poll() can wait for. A crash gives the terminal back by itself. */
#ifndef DIMHALL_TERM_SIGNALS_H
#define DIMHALL_TERM_SIGNALS_H

#include "base/error.h"

#include <signal.h>

/* From another game, which is about to continue this one. */
#define SIGNAL_HAND_OVER SIGUSR1

/* Returns a descriptor that is readable while a signal waits, or -1 with an error. */
int signals_catch(Error *error);

/* The next of SIGHUP, SIGINT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH and that one to have come, or 0.
 */
int signals_next(void);

/* Stops the process group as Ctrl-Z does, and returns when it is continued. */
void signals_stop(void);

/* Ends the process by this signal, so that the parent learns the cause. */
void signals_die_of(int number);

#endif
