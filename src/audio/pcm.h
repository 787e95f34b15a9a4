/* The format of the output. A frame is one sample for each ear, as in ALSA and PulseAudio. */
#ifndef DIMHALL_AUDIO_PCM_H
#define DIMHALL_AUDIO_PCM_H

#include "base/common.h"

enum {
    PCM_RATE = 22050, /* frames per second */
    PCM_FRAME_BYTES = 4,
    PCM_BLOCK_FRAMES = 128, /* sound is mixed and written a block at a time */
    PCM_BLOCK_BYTES = PCM_BLOCK_FRAMES * PCM_FRAME_BYTES,
};

/* A frame while it is mixed. Full scale is from -1 to 1, but a sum may go past it. */
typedef struct {
    float left, right;
} StereoFrame;

/* The frames in a duration, rounded down. */
static inline int64_t pcm_frames(Micros duration)
{
    return duration * PCM_RATE / SECOND;
}

static inline Micros pcm_duration(int64_t frames)
{
    return frames * SECOND / PCM_RATE;
}

/* Writes signed 16-bit little-endian samples, left first. Peaks are clipped softly. */
void pcm_encode(const StereoFrame block[PCM_BLOCK_FRAMES], uint8_t bytes[PCM_BLOCK_BYTES]);

#endif
