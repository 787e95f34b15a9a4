#include "audio/pcm.h"

#include <limits.h>
#include <math.h>

/* Exact up to the knee, and then bending towards full scale: a corner there would crackle. */
static float soft_clip(float level)
{
    static const float knee = 0.7F;
    const float headroom = 1 - knee;
    const float excess = fabsf(level) - knee;

    if (excess <= 0)
        return level;
    return copysignf(knee + headroom * excess / (headroom + excess), level);
}

/* Returns where the next sample goes. */
static uint8_t *put_sample(uint8_t *at, float level)
{
    const uint16_t bits = (uint16_t)lrintf(soft_clip(level) * INT16_MAX);

    *at++ = (uint8_t)bits;
    *at++ = (uint8_t)(bits >> CHAR_BIT);
    return at;
}

void pcm_encode(const StereoFrame block[PCM_BLOCK_FRAMES], uint8_t bytes[PCM_BLOCK_BYTES])
{
    uint8_t *at = bytes;

    for (int i = 0; i < PCM_BLOCK_FRAMES; i++) {
        at = put_sample(at, block[i].left);
        at = put_sample(at, block[i].right);
    }
}
