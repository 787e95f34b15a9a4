/* Watches the scripts that the audio tests run in place of a player program. */
#ifndef DIMHALL_TESTS_UNIT_AUDIO_PROCESS_FIXTURE_H
#define DIMHALL_TESTS_UNIT_AUDIO_PROCESS_FIXTURE_H

#include "base/common.h"

/* A shell command that writes the file "hung", and then ignores its input and polite signals. */
#define HANG "trap '' TERM HUP INT; echo >hung; command -p sleep 600"

void wait_a_millisecond(void);

/* In bytes; 0 if there is no such file. */
int64_t file_size_bytes(const char *path);

/* Waits until the file has at least this many bytes. */
void await_file_size(const char *path, int64_t bytes);

/* True if the test has a child process, even one that has exited and is not yet reaped. */
bool has_child_processes(void);

#endif
