#include "audio/player_program.h"

#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { MAX_ARGUMENTS = 8 };

static_assert(PCM_BLOCK_BYTES <= _POSIX_PIPE_BUF, "a pipe must take all of a block or none of it");
static_assert(PCM_RATE == 22050, "the players' arguments name the rate");

/* Newer versions of pw-cat need --raw, and older ones refuse it. */
static const char *const stock_players[][MAX_ARGUMENTS + 1] = {
    {"pw-cat", "--playback", "--raw", "--format=s16", "--rate=22050", "--channels=2",
     "--latency=20ms", "-"},
    {"pw-cat", "--playback", "--format=s16", "--rate=22050", "--channels=2", "--latency=20ms", "-"},
    {"pacat", "--playback", "--raw", "--format=s16le", "--rate=22050", "--channels=2",
     "--latency-msec=40"},
    {"aplay", "--quiet", "--file-type=raw", "--format=S16_LE", "--rate=22050", "--channels=2",
     "--buffer-time=50000"},
};

static void start_next(Speaker *speaker)
{
    while (speaker->player.pid == 0 && speaker->next_choice < COUNT_OF(stock_players))
        speaker->player = child_start(stock_players[speaker->next_choice++]);
}

void speaker_open(Speaker *speaker, const char *command)
{
    const char *const through_shell[] = {"/bin/sh", "-c", command, NULL};

    *speaker = (Speaker){.player = NO_CHILD};
    if (command[0] == '\0') {
        start_next(speaker);
        return;
    }
    speaker->player = child_start(through_shell);
    speaker->next_choice = COUNT_OF(stock_players); /* the user's choice has no stand-in */
}

void speaker_close(Speaker *speaker)
{
    child_end(&speaker->player);
}

bool speaker_tend(Speaker *speaker)
{
    if (!child_reap(&speaker->player))
        return false;
    start_next(speaker);
    return !speaker_is_dead(speaker);
}

bool speaker_is_dead(const Speaker *speaker)
{
    return speaker->player.pid == 0;
}

/* 0 on a system that cannot tell from this end, where only the pipe's size limits the delay. */
static int bytes_waiting(int pipe_end)
{
    int count = 0;

    return ioctl(pipe_end, FIONREAD, &count) == 0 ? count : 0;
}

void speaker_write(Speaker *speaker, const uint8_t bytes[PCM_BLOCK_BYTES])
{
    const int input = speaker->player.input;

    if (input < 0 || bytes_waiting(input) + PCM_BLOCK_BYTES > SPEAKER_BACKLOG_BYTES)
        return;
    if (write(input, bytes, PCM_BLOCK_BYTES) < 0 && errno == EPIPE)
        child_kill(&speaker->player); /* it may have stopped listening without exiting */
}
