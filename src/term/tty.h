/*
 * Puts the terminal on standard input and output in raw mode, and restores it. There is only one,
 * and a signal handler must be able to restore it, so the state is static.
 */
#ifndef DIMHALL_TERM_TTY_H
#define DIMHALL_TERM_TTY_H

#include "base/common.h"

#include <sys/types.h>

enum { TTY_RESTORE_CAPACITY = 16384 };

/* A fence is a DA1 query. Its answer shows that the terminal has handled all that came before. */
#define TTY_FENCE "\033[c"

/* Saves the settings, unless they are still saved, and turns off echo, signals and flow control. */
void tty_enter_raw_mode(void);

/* Sets the bytes that undo whatever has been switched on. They are copied, and must fit. */
void tty_set_restore_sequence(const char *bytes);

/*
 * Sets a fence for the terminals beyond a multiplexer, and how many answers tty_restore waits for.
 * With 0 it is not sent. `bytes` is borrowed.
 */
void tty_set_outer_fence(const char *bytes, int answers);

/* Counts a fence as outstanding, so that tty_restore knows which answer is the last. */
void tty_fence_sent(void);

/* Counts a fence as answered. */
void tty_fence_answered(void);

/*
 * Sends the restore sequence, discards input until the terminal has caught up so that no late
 * answer reaches the shell, and restores the settings. Waits a few seconds at most, and does
 * nothing unless in raw mode. Allocates nothing, and is safe in a signal handler.
 */
void tty_restore(void);

/* Never blocks. Returns how many bytes were written, or -1 if the terminal has gone. */
ssize_t tty_write(const char *bytes, size_t size);

/* Waits for the terminal to take them all. False if it has gone. */
bool tty_write_all(const char *bytes, size_t size);

/* The window's size in cells, or 80x24 if the terminal does not know. */
void tty_size(int *cols, int *rows);

#endif
