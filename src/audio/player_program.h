/* Finds a program that can play sound, and pipes sound to it without ever waiting for it. */
#ifndef DIMHALL_AUDIO_PLAYER_PROGRAM_H
#define DIMHALL_AUDIO_PLAYER_PROGRAM_H

#include "audio/pcm.h"

#include <sys/types.h>

/* The most that may wait in the pipe. Whatever waits there delays every later sound. */
enum { MAX_BACKLOG_BYTES = PCM_RATE / 10 * PCM_FRAME_BYTES };

/* A program that takes none of this much sound has stalled. It is longer than any start-up. */
enum { STALL_BLOCKS = 2 * PCM_RATE / PCM_BLOCK_FRAMES };

/*
 * A child process that reads from us through a pipe, away from the terminal: its output is thrown
 * away, and it has a process group of its own, so that keys such as Ctrl-C do not reach it.
 * Our other descriptors stay ours only because they are all opened close-on-exec.
 */
typedef struct {
    pid_t pid;    /* 0 once there is nothing left to reap */
    int input_fd; /* our end of its standard input, which never blocks; -1 once closed */
} ChildProcess;

typedef struct {
    ChildProcess process;
    int next_stock_index; /* of the stock program to try if this one fails */
    int refused_blocks;   /* since it last took one */
} PlayerProgram;

/* Starts `command` through the shell, or if it is "" the first stock program that is installed. */
void player_program_open(PlayerProgram *program, const char *command);

/* Kills and reaps the program. One that is stuck in the kernel is abandoned after 250 ms. */
void player_program_close(PlayerProgram *program);

/*
 * If the program has exited or stalled, starts the next stock one. True if it started one. One that
 * has stalled is kept if there is no other, since it may recover.
 */
bool player_program_replace_if_failed(PlayerProgram *program);

/* True, and for good, once every program has been tried and has exited. */
bool player_program_is_gone(const PlayerProgram *program);

/* Writes the whole block, or drops it if the program is behind or gone. */
void player_program_write(PlayerProgram *program, const uint8_t bytes[PCM_BLOCK_BYTES]);

#endif
