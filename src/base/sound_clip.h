/* A short sound in one channel, whether synthesised or digitised. */
#ifndef DIMHALL_BASE_SOUND_CLIP_H
#define DIMHALL_BASE_SOUND_CLIP_H

#include "base/common.h"

typedef struct {
    int16_t *samples; /* whoever made the clip frees them */
    int count;
    int rate; /* samples per second; positive */
} SoundClip;

#endif
