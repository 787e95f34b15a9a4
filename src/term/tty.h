/*
 * Takes over the terminal on standard input and output, and gives it back as it was. There is one,
 * and a signal handler must be able to give it back, so its state is static.
 */
#ifndef DIMHALL_TERM_TTY_H
#define DIMHALL_TERM_TTY_H

#include "base/common.h"

#include <sys/types.h>

enum { TTY_FAREWELL_CAPACITY = 2048 };

/* The query that is answered after everything sent before it. */
#define TTY_FENCE "\033[c"

/* Saves the settings, unless they are still saved, and turns off echo, signals and flow control. */
void tty_take(void);

/* The bytes that undo whatever has been switched on. They are copied. */
void tty_set_farewell(const char *bytes);

/* Keep count of fences, so that tty_give_back knows which answer is the last. */
void tty_fence_sent(void);

/* True if no other fence is still out. */
bool tty_fence_answered(void);

/*
 * Sends the farewell, discards input until the terminal has caught up so that no late answer
 * reaches the shell, and restores the settings. Waits a few seconds at most, and does nothing if
 * the terminal is not taken. Safe in a signal handler.
 */
void tty_give_back(void);

/* Never blocks. The bytes taken, or -1 if the terminal has gone. */
ssize_t tty_write(const char *bytes, size_t size);

/* 80x24 if the terminal does not know. */
void tty_size(int *cols, int *rows);

#endif
