/* Reads the status that wait gives. The macros of macOS take only a variable, and no const one. */
#ifndef DIMHALL_TESTS_SUPPORT_WAIT_STATUS_H
#define DIMHALL_TESTS_SUPPORT_WAIT_STATUS_H

#include <sys/wait.h>

/* -1 if the process did not exit. */
static inline int wait_status_exit_code(int status)
{
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

/* -1 if no signal ended the process. */
static inline int wait_status_signal(int status)
{
    return WIFSIGNALED(status) ? WTERMSIG(status) : -1;
}

#endif
