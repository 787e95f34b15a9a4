/* Ends the program after an error that it cannot go on from, with a message that stays visible. */
#ifndef DIMHALL_BASE_FATAL_H
#define DIMHALL_BASE_FATAL_H

/*
 * `cleanup` runs at most once, before the message of fatal_exit is printed, and with glibc before
 * that of a failed assert. It must not allocate. It replaces any earlier one; NULL means none.
 */
void fatal_set_cleanup(void (*cleanup)(void));

/* Runs the cleanup, prints "dimhall: MESSAGE" on standard error and exits with status 1. */
_Noreturn void fatal_exit(const char *message);

#endif
