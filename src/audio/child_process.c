#include "audio/child_process.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { READ_END, WRITE_END };

/* POSIX leaves this for us to declare, although some C libraries do it too. */
extern char **environ; /* NOLINT(readability-redundant-declaration) */

static bool redirect_streams(posix_spawn_file_actions_t *actions, int input_fd)
{
    return posix_spawn_file_actions_adddup2(actions, input_fd, STDIN_FILENO) == 0 &&
           posix_spawn_file_actions_addopen(actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0) ==
               0 &&
           posix_spawn_file_actions_adddup2(actions, STDOUT_FILENO, STDERR_FILENO) == 0;
}

/* A signal that we ignore or block would stay so across exec. */
static bool set_group_and_signals(posix_spawnattr_t *attributes)
{
    const short flags = POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK;
    sigset_t all;
    sigset_t none;

    sigfillset(&all);
    sigemptyset(&none);
    return posix_spawnattr_setpgroup(attributes, 0) == 0 &&
           posix_spawnattr_setsigdefault(attributes, &all) == 0 &&
           posix_spawnattr_setsigmask(attributes, &none) == 0 &&
           posix_spawnattr_setflags(attributes, flags) == 0;
}

/* Returns 0 on failure. */
static pid_t spawn(const char *const arguments[], int input_fd)
{
    char *const *argv = NULL;
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    pid_t pid = 0;

    /* POSIX promises not to change the strings, but its prototype cannot say so. */
    memcpy(&argv, &arguments, sizeof argv);
    if (posix_spawn_file_actions_init(&actions) != 0)
        return 0;
    if (posix_spawnattr_init(&attributes) == 0) {
        if (!redirect_streams(&actions, input_fd) || !set_group_and_signals(&attributes) ||
            posix_spawnp(&pid, arguments[0], &actions, &attributes, argv, environ) != 0)
            pid = 0;
        posix_spawnattr_destroy(&attributes);
    }
    posix_spawn_file_actions_destroy(&actions);
    return pid;
}

ChildProcess child_process_start(const char *const arguments[])
{
    int ends[2];

    if (pipe(ends) != 0)
        return NO_CHILD_PROCESS;
    fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC);
    fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC);
    fcntl(ends[WRITE_END], F_SETFL, O_NONBLOCK);

    const pid_t pid = spawn(arguments, ends[READ_END]);
    close(ends[READ_END]);
    if (pid == 0) {
        close(ends[WRITE_END]);
        return NO_CHILD_PROCESS;
    }
    return (ChildProcess){.pid = pid, .input_fd = ends[WRITE_END]};
}

void child_process_kill(ChildProcess *child)
{
    if (child->input_fd >= 0)
        close(child->input_fd);
    child->input_fd = -1;
    if (child->pid != 0)
        kill(-child->pid, SIGKILL);
}

bool child_process_reap(ChildProcess *child)
{
    siginfo_t status = {0};

    if (child->pid == 0)
        return true;

    /* WNOWAIT leaves it unreaped, so its id cannot be reused before its group is killed. */
    if (waitid(P_PID, (id_t)child->pid, &status, WEXITED | WNOHANG | WNOWAIT) != 0)
        child->pid = 0; /* the system has reaped it, as it does if SIGCHLD is ignored */
    else if (status.si_pid == 0)
        return false;

    child_process_kill(child);
    if (child->pid != 0)
        waitpid(child->pid, NULL, WNOHANG);
    *child = NO_CHILD_PROCESS;
    return true;
}

void child_process_end(ChildProcess *child)
{
    enum { MAX_WAITS = 250, WAIT_NANOSECONDS = 1000 * 1000 };

    child_process_kill(child);
    for (int i = 0; i < MAX_WAITS && !child_process_reap(child); i++)
        nanosleep(&(struct timespec){.tv_nsec = WAIT_NANOSECONDS}, NULL);
    *child = NO_CHILD_PROCESS;
}
