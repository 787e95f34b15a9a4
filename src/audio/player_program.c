#include "audio/player_program.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define NO_CHILD_PROCESS ((ChildProcess){.input_fd = -1})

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

/* `arguments` ends with NULL, and the first is sought on PATH. NO_CHILD_PROCESS on failure. */
static ChildProcess child_process_start(const char *const arguments[])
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

/* Closes the pipe, and kills the child with all that it started. It remains to be reaped. */
static void child_process_kill(ChildProcess *child)
{
    if (child->input_fd >= 0)
        close(child->input_fd);
    child->input_fd = -1;
    if (child->pid != 0)
        kill(-child->pid, SIGKILL);
}

/* If it has exited, reaps it and leaves NO_CHILD_PROCESS. True if it is gone. Never waits. */
static bool child_process_reap(ChildProcess *child)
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

enum { MAX_ARGUMENTS = 14 };

static_assert(PCM_BLOCK_BYTES <= _POSIX_PIPE_BUF, "a pipe must take all of a block or none of it");
static_assert(PCM_RATE == 22050, "the programs' arguments name the rate");

/* Newer versions of pw-cat need --raw, and older ones refuse it. `play` is part of sox. */
static const char *const stock_programs[][MAX_ARGUMENTS + 1] = {
    {"pw-cat", "--playback", "--raw", "--format=s16", "--rate=22050", "--channels=2",
     "--latency=20ms", "-"},
    {"pw-cat", "--playback", "--format=s16", "--rate=22050", "--channels=2", "--latency=20ms", "-"},
    {"pacat", "--playback", "--raw", "--format=s16le", "--rate=22050", "--channels=2",
     "--latency-msec=40"},
    {"aplay", "--quiet", "--file-type=raw", "--format=S16_LE", "--rate=22050", "--channels=2",
     "--buffer-time=50000"},
    {"play", "-q", "-t", "raw", "-r", "22050", "-e", "signed", "-b", "16", "-c", "2", "-L", "-"},
};

static void start_next(PlayerProgram *program)
{
    while (program->process.pid == 0 && program->next_stock_index < COUNT_OF(stock_programs))
        program->process = child_process_start(stock_programs[program->next_stock_index++]);
}

void player_program_open(PlayerProgram *program, const char *command)
{
    const char *const through_shell[] = {"/bin/sh", "-c", command, NULL};

    *program = (PlayerProgram){.process = NO_CHILD_PROCESS};
    if (command[0] == '\0') {
        start_next(program);
        return;
    }
    program->process = child_process_start(through_shell);
    program->next_stock_index = COUNT_OF(stock_programs); /* the user's choice has no fallback */
}

void player_program_close(PlayerProgram *program)
{
    enum { MAX_WAITS = 250, WAIT_NANOSECONDS = 1000 * 1000 };
    ChildProcess *child = &program->process;

    child_process_kill(child);
    for (int i = 0; i < MAX_WAITS && !child_process_reap(child); i++)
        nanosleep(&(struct timespec){.tv_nsec = WAIT_NANOSECONDS}, NULL);
    *child = NO_CHILD_PROCESS;
}

/* A stalled program has accepted its arguments, so its other rows in the table are skipped. */
static bool replace_stalled(PlayerProgram *program)
{
    const char *name = stock_programs[program->next_stock_index - 1][0];
    PlayerProgram next = {.process = NO_CHILD_PROCESS,
                          .next_stock_index = program->next_stock_index};

    while (next.next_stock_index < COUNT_OF(stock_programs) &&
           strcmp(stock_programs[next.next_stock_index][0], name) == 0)
        next.next_stock_index++;
    start_next(&next);
    program->next_stock_index = next.next_stock_index;
    if (player_program_is_gone(&next))
        return false;
    player_program_close(program);
    *program = next;
    return true;
}

bool player_program_replace_if_failed(PlayerProgram *program)
{
    if (!child_process_reap(&program->process))
        return program->refused_blocks >= STALL_BLOCKS && replace_stalled(program);
    program->refused_blocks = 0;
    start_next(program);
    return !player_program_is_gone(program);
}

bool player_program_is_gone(const PlayerProgram *program)
{
    return program->process.pid == 0;
}

/* 0 on a system that cannot tell from this end, where only the pipe's size limits the delay. */
static int bytes_waiting(int pipe_end)
{
    int count = 0;

    return ioctl(pipe_end, FIONREAD, &count) == 0 ? count : 0;
}

void player_program_write(PlayerProgram *program, const uint8_t bytes[PCM_BLOCK_BYTES])
{
    const int input_fd = program->process.input_fd;

    if (input_fd < 0)
        return;

    const bool has_room = bytes_waiting(input_fd) + PCM_BLOCK_BYTES <= MAX_BACKLOG_BYTES;
    if (has_room && write(input_fd, bytes, PCM_BLOCK_BYTES) > 0)
        program->refused_blocks = 0;
    else if (has_room && errno == EPIPE)
        child_process_kill(&program->process); /* it may have stopped listening without exiting */
    else
        program->refused_blocks = int_min(program->refused_blocks + 1, STALL_BLOCKS);
}
