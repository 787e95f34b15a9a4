/* Finds a player program that works, and hands it sound without ever waiting for it. */
#ifndef DIMHALL_AUDIO_PLAYER_PROGRAM_H
#define DIMHALL_AUDIO_PLAYER_PROGRAM_H

#include "audio/child_process.h"
#include "audio/pcm.h"

/* The most that may wait in the pipe. Whatever waits there delays every later sound. */
enum { SPEAKER_BACKLOG_BYTES = PCM_RATE / 10 * PCM_FRAME_BYTES };

typedef struct {
    Child player;
    int next_choice; /* the stock player to try if this one goes */
} Speaker;

/* Starts `command` through the shell, or if it is "" the first stock player that is installed. */
void speaker_open(Speaker *speaker, const char *command);
void speaker_close(Speaker *speaker);

/* Replaces a player that has exited with the next, if there is one. Returns whether it did. */
bool speaker_tend(Speaker *speaker);

/* True, and for good, once every player has been tried and has gone. */
bool speaker_is_dead(const Speaker *speaker);

/* Writes the whole block, or drops it if the player is behind or gone. */
void speaker_write(Speaker *speaker, const uint8_t bytes[PCM_BLOCK_BYTES]);

#endif
