/*
 * A child process that reads from us through a pipe, away from the terminal: its output is thrown
 * away, and it has a process group of its own, so that keys such as Ctrl-C do not reach it.
 * Our other descriptors stay ours only because they are all opened close-on-exec.
 */
#ifndef DIMHALL_AUDIO_CHILD_PROCESS_H
#define DIMHALL_AUDIO_CHILD_PROCESS_H

#include "base/common.h"

#include <sys/types.h>

typedef struct {
    pid_t pid;    /* 0 once there is nothing left to reap */
    int input_fd; /* our end of its standard input, which never blocks; -1 once closed */
} ChildProcess;

#define NO_CHILD_PROCESS ((ChildProcess){.input_fd = -1})

/* `arguments` ends with NULL, and the first is sought on PATH. NO_CHILD_PROCESS on failure. */
ChildProcess child_process_start(const char *const arguments[]);

/* Closes the pipe, and kills the child with all that it started. It remains to be reaped. */
void child_process_kill(ChildProcess *child);

/* If it has exited, reaps it and leaves NO_CHILD_PROCESS. True if it is gone. Never waits. */
bool child_process_reap(ChildProcess *child);

/* Kills and reaps the child. One that is stuck in the kernel is abandoned after 250 ms. */
void child_process_end(ChildProcess *child);

#endif
