/* Watches the scripts that the audio tests run in place of a player program. */
#include "unit/audio/process_fixture.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>

void wait_a_millisecond(void)
{
    poll(NULL, 0, 1);
}

int64_t file_size_bytes(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 ? status.st_size : 0;
}

void await_file_size(const char *path, int64_t bytes)
{
    while (file_size_bytes(path) < bytes)
        wait_a_millisecond();
}

bool has_child_processes(void)
{
    siginfo_t status;

    return waitid(P_ALL, 0, &status, WEXITED | WNOHANG | WNOWAIT) == 0 || errno != ECHILD;
}
