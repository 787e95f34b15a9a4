/* What the system says of other processes. */
#ifndef DIMHALL_TESTS_TERMINAL_PROCESSES_H
#define DIMHALL_TESTS_TERMINAL_PROCESSES_H

#include <stdbool.h>
#include <sys/types.h>

/* True while it waits for input or a deadline, and so has written all that it had to. */
bool process_is_asleep(pid_t pid);

bool process_has_child(pid_t pid);

#endif
