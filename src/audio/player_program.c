#include "audio/player_program.h"

#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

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
    child_process_end(&program->process);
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
