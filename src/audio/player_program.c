#include "audio/player_program.h"

#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 8 };

static_assert(PCM_BLOCK_BYTES <= _POSIX_PIPE_BUF, "a pipe must take all of a block or none of it");
static_assert(PCM_RATE == 22050, "the programs' arguments name the rate");

/* Newer versions of pw-cat need --raw, and older ones refuse it. */
static const char *const stock_programs[][MAX_ARGUMENTS + 1] = {
    {"pw-cat", "--playback", "--raw", "--format=s16", "--rate=22050", "--channels=2",
     "--latency=20ms", "-"},
    {"pw-cat", "--playback", "--format=s16", "--rate=22050", "--channels=2", "--latency=20ms", "-"},
    {"pacat", "--playback", "--raw", "--format=s16le", "--rate=22050", "--channels=2",
     "--latency-msec=40"},
    {"aplay", "--quiet", "--file-type=raw", "--format=S16_LE", "--rate=22050", "--channels=2",
     "--buffer-time=50000"},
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
    child_process_end(&program->process);
}

bool player_program_replace_if_exited(PlayerProgram *program)
{
    if (!child_process_reap(&program->process))
        return false;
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

    if (input_fd < 0 || bytes_waiting(input_fd) + PCM_BLOCK_BYTES > MAX_BACKLOG_BYTES)
        return;
    if (write(input_fd, bytes, PCM_BLOCK_BYTES) < 0 && errno == EPIPE)
        child_process_kill(&program->process); /* it may have stopped listening without exiting */
}
